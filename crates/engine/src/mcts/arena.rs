use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::{Child, Node, PRIOR_SPARE_BITS};

const FIRST_SIZE: usize = 1 << 10;
const SMALL_SIZE: usize = 1 << 16;
/// Growing by more at once would keep a cancelled search waiting.
const LARGEST_STEP: usize = 1 << 18;
const LARGEST_PLOT: usize = 512;
const NODES_PER_PAGE: usize = 4096 / size_of::<Node>();
/// A node, and its share of the two bits that compacting needs.
const QUARTER_BYTES_PER_NODE: usize = 4 * size_of::<Node>() + 1;

/// A tree's memory. The root is node 0, siblings lie together, and children lie after their parent.
#[derive(Debug)]
pub struct Arena {
    nodes: Vec<Node>,
    used: Counter,
    capacity: usize,
}

/// On a cache line of its own, since every thread writes it.
#[derive(Debug, Default)]
#[repr(align(128))]
struct Counter(AtomicUsize);

impl Arena {
    /// Allocates nothing yet, and never more than `bytes`, or the 16 kB that a search needs.
    pub fn new(bytes: usize) -> Self {
        let capacity = (bytes / QUARTER_BYTES_PER_NODE * 4).clamp(FIRST_SIZE, Node::LIMIT);
        Self { nodes: Vec::new(), used: Counter::default(), capacity }
    }

    /// The memory that has been put to use.
    pub fn bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice())
    }

    pub fn release(&mut self) {
        self.nodes = Vec::new();
        self.clear();
    }

    /// Forgets the tree and keeps the memory. Growing interrupts a batch of iterations, so the next
    /// tree grows by the same steps as a new one.
    pub fn clear(&mut self) {
        self.nodes.clear();
        *self.used.0.get_mut() = 0;
    }

    /// The iterations that the tree holds.
    pub fn visits(&self) -> u64 {
        if self.is_empty() { 0 } else { self.root().visits().into() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.used.0.load(Relaxed) == 0
    }

    /// Starts a tree of one node.
    pub(super) fn plant(&mut self) {
        if self.nodes.is_empty() {
            self.nodes.resize_with(FIRST_SIZE, Node::default);
        }
        self.nodes[0].start_as(&Child::default());
        *self.used.0.get_mut() = 1;
    }

    #[inline(always)]
    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    #[inline(always)]
    pub fn children(&self, parent: &Node) -> &[Node] {
        &self.nodes[parent.children()]
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> &Node {
        &self.nodes[index]
    }

    /// Gives `parent` its children, if there is room. A thread with company brings a `plot`, which
    /// is claimed in larger pieces so that two threads seldom write one cache line.
    #[inline(always)]
    pub(super) fn expand(
        &self,
        parent: &Node,
        children: &[Child],
        plot: Option<&mut Range<usize>>,
    ) -> bool {
        let first = match plot {
            None => self.used.0.fetch_add(children.len(), Relaxed),
            Some(plot) => {
                let next = self.nodes.as_ptr().wrapping_add(plot.start);
                if plot.len() < children.len() || next <= std::ptr::from_ref(parent) {
                    let size = (self.nodes.len() / 64).min(LARGEST_PLOT).max(children.len());
                    let start = self.used.0.fetch_add(size, Relaxed);
                    *plot = start..start + size;
                }
                plot.start += children.len();
                plot.start - children.len()
            }
        };
        let block = first..first + children.len();
        let Some(nodes) = self.nodes.get(block.clone()) else { return false };
        for (node, child) in nodes.iter().zip(children) {
            node.start_as(child);
        }
        parent.adopt(block);
        true
    }

    /// Grows, or once at the cap drops the least visited half of the tree, unless `interrupted`.
    /// Every pause restarts the other threads, so with company it grows faster.
    pub(super) fn make_room(&mut self, threads: usize, interrupted: impl Fn() -> bool) {
        let size = self.nodes.len();
        *self.used.0.get_mut() = self.used();
        let step = if threads > 1 {
            (3 * size).clamp(SMALL_SIZE, LARGEST_STEP)
        } else {
            size.min(SMALL_SIZE)
        };
        let wanted = (size + step).min(self.capacity);
        // Reserving only claims addresses, and spares the copy that would double the memory.
        let reserve = if wanted > SMALL_SIZE { self.capacity } else { wanted };
        if wanted > size && self.nodes.try_reserve_exact(reserve - size).is_ok() {
            if threads > 1 {
                self.claim_pages(wanted - size, threads);
            }
            self.nodes.resize_with(wanted, Node::default);
            return;
        }
        let mut least_visits = 8;
        while !interrupted() {
            let kept = self.mark(0, least_visits);
            if kept.count() <= size / 2 {
                return self.compact(&kept);
            }
            least_visits *= 4;
        }
    }

    /// Touches the memory of the next `count` nodes. The system's work for a new page is most of
    /// what growing costs, and this shares it among the threads that would otherwise wait.
    fn claim_pages(&mut self, count: usize, threads: usize) {
        let touch = |part: &mut [MaybeUninit<Node>]| {
            part.iter_mut()
                .step_by(NODES_PER_PAGE)
                .for_each(|node| _ = node.write(Node::default()));
        };
        let mut parts =
            self.nodes.spare_capacity_mut()[..count].chunks_mut(count.div_ceil(threads));
        thread::scope(|scope| {
            let own = parts.next();
            for part in parts {
                let _ = thread::Builder::new().spawn_scoped(scope, || touch(part));
            }
            own.into_iter().for_each(touch);
        });
    }

    /// Makes node `index` the root, and drops all that is not below it.
    pub(super) fn keep_subtree(&mut self, index: usize) {
        self.compact(&self.mark(index, 0));
    }

    /// Drops the root's other moves, and gives their priors to those at the ascending `places`.
    pub(super) fn keep_moves(&mut self, places: &[usize]) {
        let all = self.root().children();
        let prior = |index: usize| u64::from(self.nodes[index].prior());
        let total: u64 = all.clone().map(prior).sum();
        let kept: u64 = places.iter().map(|place| prior(all.start + place)).sum();
        for (new, old) in places.iter().enumerate() {
            let node = &self.nodes[all.start + old];
            let moved = node.relinked(Some(node.children()));
            let share = (u64::from(node.prior()) * total / kept.max(1)).min(0xffff) as u16;
            moved.set_prior(share & !PRIOR_SPARE_BITS | node.prior() & PRIOR_SPARE_BITS);
            self.nodes[all.start + new] = moved;
        }
        self.nodes[0] = self.root().relinked(Some(all.start..all.start + places.len()));
    }

    fn used(&self) -> usize {
        self.used.0.load(Relaxed).min(self.nodes.len())
    }

    /// The nodes below `root` whose parents have `least_visits`, found in one pass.
    fn mark(&self, root: usize, least_visits: u64) -> Marks {
        let mut kept = Marks(vec![0; self.used().div_ceil(64)]);
        kept.insert(root..root + 1);
        let mut next = root;
        while let Some(index) = kept.first_from(next) {
            let node = &self.nodes[index];
            if index == root || u64::from(node.visits()) >= least_visits {
                kept.insert(node.children());
            }
            next = index + 1;
        }
        kept
    }

    /// Slides the marked nodes to the front, in order.
    fn compact(&mut self, kept: &Marks) {
        let mut total = 0;
        let before_word: Vec<u32> = (kept.0.iter().map(|word| word.count_ones()))
            .map(|count| {
                total += count;
                total - count
            })
            .collect();
        let (mut next, mut used) = (0, 0);
        while let Some(index) = kept.first_from(next) {
            let children = self.nodes[index].children();
            let (word, bit) = (children.start / 64, children.start % 64);
            let moved = (!children.is_empty() && kept.0[word] >> bit & 1 == 1).then(|| {
                let first = before_word[word] + (kept.0[word] & ((1 << bit) - 1)).count_ones();
                first as usize..first as usize + children.len()
            });
            self.nodes[used] = self.nodes[index].relinked(moved);
            (next, used) = (index + 1, used + 1);
        }
        *self.used.0.get_mut() = used;
    }
}

/// A bit for each node.
struct Marks(Vec<u64>);

impl Marks {
    #[inline]
    fn insert(&mut self, mut indices: Range<usize>) {
        while !indices.is_empty() {
            let bit = indices.start % 64;
            let run = indices.len().min(64 - bit);
            self.0[indices.start / 64] |= u64::MAX >> (64 - run) << bit;
            indices.start += run;
        }
    }

    #[inline]
    fn first_from(&self, index: usize) -> Option<usize> {
        let mut word = index / 64;
        let mut bits = self.0.get(word)? & u64::MAX << (index % 64);
        while bits == 0 {
            word += 1;
            bits = *self.0.get(word)?;
        }
        Some(word * 64 + bits.trailing_zeros() as usize)
    }

    fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}
