//! Hub labels on the graph of corners.
//!
//! Every corner becomes a hub in its turn: it grows a pruned search [tree](super::trees), and joins the label of
//! each corner in it. Each round grows a sample of trees, [chooses](super::order) hubs from it, and adds them.
//!
//! **Invariant.** Of the hubs on the shortest paths between two corners, the earliest is in both their labels.
//!
//! Several trees are grown at once, and then pruned against each other. Their number does not depend on the
//! threads, so neither does the index.

use super::graph::Graph;
use super::metric::{IntegerMetric, Length};
use super::order;
use super::outline::Outline;
use super::trees::{Branch, Entry, Grower, HubLengths, Label};
use super::waypoints::{self, Waypoint};
use super::workers::{Allowance, Built, JOBS_AT_ONCE, Workers, require};
use crate::vector::{Cpu, on_cpu};
use crate::{Result, memory};

/// A sample has about this many branches for each corner.
const SAMPLE_SIZE: usize = 8;
/// A round ends when only this percentage of its sample is not covered.
const LEFT_OVER: usize = 35;
/// A round's hubs are added in this many batches. With fewer, more is grown only to be pruned.
const BATCHES: usize = 8;
/// The most branches in the trees of all hubs, or in one sample. Each takes about 25 bytes.
const MOST_BRANCHES: usize = 24 << 20;
/// Limits on the branches and offers that are foreseen. With more for each cell, a query has so much to read that
/// it gains little on a search.
const ITEMS_A_CELL: u64 = 16;
const ITEMS_ALWAYS_ALLOWED: u64 = 8 << 20;
const MOST_ITEMS: u64 = 40 << 20;

pub(super) struct HubLabels {
    /// For each corner.
    pub labels: Vec<Label>,
    /// For each hub, its corner.
    pub hubs: Vec<u32>,
    /// The trees of all hubs.
    pub waypoints: Vec<Waypoint>,
}

impl HubLabels {
    pub fn new(
        outline: &Outline,
        metric: IntegerMetric,
        graph: &Graph,
        workers: &mut Workers,
    ) -> Built<Self> {
        let corners = outline.corners.items.len();
        require(graph.longest_sight <= metric.longest)?;
        let labels = memory::filled(corners, Label::new())?;
        let mut labeller = Labeller {
            outline,
            metric,
            graph,
            longest: metric.longest - graph.longest_sight,
            growers: workers.scratch(|| Grower::new(corners))?,
            hub_label: HubLengths::new(corners)?,
            made: Self { labels, hubs: Vec::new(), waypoints: Vec::new() },
        };
        // The corners that are not hubs yet, shuffled, with those that were sampled longest ago first.
        let mut waiting = memory::gathered(0..corners as u32)?;
        waiting.sort_unstable_by_key(|&corner| (corner + 1).wrapping_mul(0x9E37_79B9));
        while !waiting.is_empty() {
            let (sample, roots) = labeller.sample(&waiting, workers)?;
            let left_over = if roots == waiting.len() { 0 } else { sample.len() / 100 * LEFT_OVER };
            let chosen = order::choose(corners, &sample, left_over)?;
            labeller.require_good_outlook(chosen.len() as u64 * (sample.len() / roots) as u64)?;
            drop(sample);
            for batch in chosen.chunks(chosen.len().div_ceil(BATCHES).next_multiple_of(2)) {
                labeller.add_hubs(batch, workers)?;
            }
            waiting.rotate_left(roots);
            waiting.retain(|&corner| !is_finished(&labeller.made.labels[corner as usize]));
        }
        Ok(labeller.made)
    }
}

/// Whether a label is that of a hub. It then ends with the hub itself, which covers every later path to it.
fn is_finished(label: &Label) -> bool {
    label.last().is_some_and(|entry| entry.length == 0)
}

struct Labeller<'a> {
    outline: &'a Outline,
    metric: IntegerMetric,
    graph: &'a Graph,
    /// What the length from a corner to a hub must stay below.
    longest: Length,
    growers: Vec<Grower>,
    hub_label: HubLengths,
    made: HubLabels,
}

impl Labeller<'_> {
    /// Gives up if the index looks set to be too large, from the branches that this round is about to add.
    ///
    /// On game maps, mazes and scattered walls alike, a round adds about a quarter of the branches that are still
    /// to come, and a block gets an offer for about every eighth entry in the labels of the corners that it sees.
    /// So the first round already tells a map with bottlenecks from one without.
    fn require_good_outlook(&self, this_round: u64) -> Built<()> {
        let branches = self.made.waypoints.len() as u64 + 4 * this_round;
        let offers = branches * self.graph.sights.items.len() as u64 / (8 * self.made.labels.len() as u64);
        let cells = 64 * self.outline.blocks.count as u64;
        require(branches + offers <= (ITEMS_A_CELL * cells).clamp(ITEMS_ALWAYS_ALLOWED, MOST_ITEMS))
    }

    /// Grows a tree from each root, and returns what `finish` makes of each job's trees.
    fn grow<T: Send>(
        &mut self,
        roots: &[u32],
        workers: &mut Workers,
        finish: impl Fn(Vec<Branch>) -> Result<T> + Sync,
    ) -> Built<Vec<T>> {
        let allowance = Allowance::new(MOST_BRANCHES - self.made.waypoints.len());
        workers.map(&mut self.growers, roots.len(), roots.len().div_ceil(JOBS_AT_ONCE), |grower, range| {
            let mut trees = Vec::new();
            for &root in &roots[range] {
                let before = trees.len();
                on_cpu!(Cpu::default(), using => grower.grow(using, self.graph, &self.made.labels, root, self.longest, &mut trees))?;
                allowance.spend(trees.len() - before)?;
            }
            Ok(finish(trees)?)
        })
    }

    /// The trees of the first of the `waiting` corners, and how many those are.
    fn sample(&mut self, waiting: &[u32], workers: &mut Workers) -> Built<(Vec<Branch>, usize)> {
        let wanted = SAMPLE_SIZE * self.made.labels.len();
        let (mut sample, mut roots) = (Vec::new(), 0);
        while roots < waiting.len() && sample.len() < wanted {
            // As many more as seem to be needed, but few while little is known of the size of a tree.
            let needed = (wanted - sample.len()) as u64 * roots as u64 / (sample.len() as u64 + 1);
            let more =
                (needed.min(3 * roots as u64) as usize + 1).next_multiple_of(2).min(waiting.len() - roots);
            for trees in self.grow(&waiting[roots..][..more], workers, Ok)? {
                memory::extend(&mut sample, &trees)?;
            }
            roots += more;
        }
        Ok((sample, roots))
    }

    fn add_hubs(&mut self, corners: &[u32], workers: &mut Workers) -> Built<()> {
        let (outline, metric, first_hub) = (self.outline, self.metric, self.made.hubs.len() as u32);
        let with_waypoints = |trees: Vec<_>| Ok((waypoints::from_trees(outline, metric, &trees)?, trees));
        for (waypoints, trees) in self.grow(corners, workers, with_waypoints)? {
            let mut root = 0;
            while let Some(branch) = trees.get(root) {
                let tree = root..root + branch.size as usize;
                self.add_hub(&trees[tree.clone()], first_hub)?;
                memory::extend(&mut self.made.waypoints, &waypoints[tree.clone()])?;
                root = tree.end;
            }
        }
        for grower in &mut self.growers {
            corners.iter().for_each(|&corner| grower.avoid(corner));
        }
        Ok(())
    }

    /// Adds a tree's root to the labels of its corners, but for those that the hubs since `first_hub` cover.
    fn add_hub(&mut self, tree: &[Branch], first_hub: u32) -> Result<()> {
        let HubLabels { labels, hubs, waypoints } = &mut self.made;
        let (hub, root) = (hubs.len() as u32, tree[0].corner);
        memory::push(hubs, root)?;
        self.hub_label.load(&labels[root as usize]);
        let mut place = 0;
        while let Some(&Branch { corner, up, size, length }) = tree.get(place) {
            let label = &mut labels[corner as usize];
            let mut recent = label.iter().rev().take_while(|entry| entry.hub >= first_hub);
            if is_finished(label) || recent.any(|entry| self.hub_label.covers(entry, length)) {
                place += size as usize;
                continue;
            }
            let onward =
                self.outline.point(corner).bearing(self.outline.point(tree[place - up as usize].corner));
            let way = ((waypoints.len() + place) as u32) << 4 | u32::from(onward);
            memory::push(label, Entry { hub, length, way })?;
            place += 1;
        }
        self.hub_label.unload(&labels[root as usize]);
        Ok(())
    }
}
