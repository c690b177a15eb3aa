//! Which corners to make hubs next. The order decides the size of the labels.
//!
//! A sample of pruned search trees stands for the paths that no hub covers yet. A corner covers the paths to all
//! that is below it in a tree, and adds to the labels of every tree that it is in. So the greedy choice is the
//! corner with the most below it for each tree.

use std::collections::BinaryHeap;

use super::lists::Lists;
use super::trees::Branch;
use crate::{Result, memory};

/// Takes the best corners in turn, until at most `left_over` of the sample's branches are not covered.
pub(super) fn choose(corners: usize, sample: &[Branch], left_over: usize) -> Result<Vec<u32>> {
    let by_corner = sample.iter().enumerate().map(|(place, branch)| (branch.corner, place as u32));
    let places = Lists::grouped(corners, by_corner)?;
    // For each branch, how many of its subtree are not covered.
    let mut below = memory::gathered(sample.iter().map(|branch| branch.size))?;
    let scores = (0..corners).map(|corner| (score(&places[corner], &below), corner as u32));
    let mut candidates = BinaryHeap::from(memory::gathered(scores.filter(|&(score, _)| score > 0))?);

    let (mut chosen, mut uncovered) = (Vec::new(), sample.len());
    while uncovered > left_over
        && let Some((earlier_score, corner)) = candidates.pop()
    {
        let places = &places[corner as usize];
        match score(places, &below) {
            0 => {}
            score if score < earlier_score => candidates.push((score, corner)),
            _ => {
                memory::push(&mut chosen, corner)?;
                uncovered -=
                    places.iter().map(|&place| cover(sample, &mut below, place as usize)).sum::<usize>();
            }
        }
    }
    Ok(chosen)
}

/// How good a hub the corner at these places would be. 0 if it covers nothing.
fn score(places: &[u32], below: &[u32]) -> u64 {
    let (mut sum, mut most, mut trees) = (0, 0, 0);
    for count in places.iter().map(|&place| u64::from(below[place as usize])) {
        (sum, most, trees) = (sum + count, most.max(count), trees + u64::from(count > 0));
    }
    // A corner near the root of one tree looks important in that tree alone, so its best tree only breaks ties.
    ((sum - most) * 16 + most.min(15)).saturating_mul(64).div_ceil(trees + 2)
}

/// Covers a subtree, and returns how many of its branches were not covered before.
fn cover(sample: &[Branch], below: &mut [u32], mut place: usize) -> usize {
    let count = below[place];
    if count > 0 {
        below[place..][..sample[place].size as usize].fill(0);
        while sample[place].up != 0 {
            place -= sample[place].up as usize;
            below[place] -= count;
        }
    }
    count as usize
}
