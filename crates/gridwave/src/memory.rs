//! Allocation that fails with an error instead of aborting.

use bytemuck::Zeroable;

use crate::Result;
use crate::error::Cause;

/// A zeroed buffer. The system hands over large ones page by page, so untouched parts cost nothing.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| Cause::OutOfMemory.into())
}

/// Makes a scratch buffer at least `len` long. If it has to grow, it comes back all zero.
#[inline]
pub(crate) fn at_least<T: Zeroable>(buffer: &mut Vec<T>, len: usize) -> Result<()> {
    if buffer.len() < len {
        *buffer = Vec::new();
        *buffer = zeroed(len)?;
    }
    Ok(())
}

/// Makes a list at least `len` long, keeping what it holds.
#[inline]
pub(crate) fn extend_to<T: Zeroable + Clone>(list: &mut Vec<T>, len: usize) -> Result<()> {
    #[cold]
    fn grow<T: Zeroable + Clone>(list: &mut Vec<T>, len: usize) -> Result<()> {
        reserve(list, len - list.len())?;
        list.resize(list.capacity().min(len + 16384 / size_of::<T>()), T::zeroed());
        Ok(())
    }
    if list.len() < len { grow(list, len) } else { Ok(()) }
}

/// Makes a list exactly `len` long, with new items from `make`.
#[inline]
pub(crate) fn extend_with<T>(list: &mut Vec<T>, len: usize, make: impl FnMut() -> T) -> Result<()> {
    reserve(list, len.saturating_sub(list.len())).map(|()| list.resize_with(len, make))
}

/// Makes room for `more` items.
#[inline]
pub(crate) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<()> {
    list.try_reserve(more).map_err(|_| Cause::OutOfMemory.into())
}

#[inline]
pub(crate) fn push<T>(list: &mut Vec<T>, item: T) -> Result<()> {
    reserve(list, 1)?;
    list.push(item);
    Ok(())
}

/// Appends copies of `items`.
#[inline]
pub(crate) fn extend<T: Copy>(list: &mut Vec<T>, items: &[T]) -> Result<()> {
    reserve(list, items.len())?;
    list.extend_from_slice(items);
    Ok(())
}

/// The memory that a list holds.
#[inline]
pub(crate) fn bytes<T>(list: &Vec<T>) -> usize {
    list.capacity() * size_of::<T>()
}

pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    collected(std::iter::repeat_n(value, len))
}

pub(crate) fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = Vec::new();
    reserve(&mut copy, items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

pub(crate) fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    reserve(&mut list, items.len())?;
    list.extend(items);
    Ok(list)
}

/// [`collected`], for items whose number is not known beforehand.
pub(crate) fn gathered<T>(mut items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    reserve(&mut list, items.size_hint().0)?;
    items.try_for_each(|item| push(&mut list, item))?;
    Ok(list)
}
