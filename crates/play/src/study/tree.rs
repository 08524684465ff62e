use ninefold_rules::{Game, Move, Position};

pub(super) struct Node {
    pub position: Position,
    /// The node before, and the move from there; `None` at the root.
    pub origin: Option<(usize, Move)>,
    /// In the order in which they were first played.
    pub children: Vec<usize>,
}

/// A game and its variations. The game's own positions come first, so their numbers are their plies.
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    pub game_length: usize,
}

impl Tree {
    pub fn new(start: Position, moves: impl Iterator<Item = Move>) -> Self {
        let root = Node { position: start, origin: None, children: Vec::new() };
        let mut tree = Self { nodes: vec![root], game_length: 0 };
        tree.game_length = moves.fold(0, |node, played| tree.child(node, played));
        tree
    }

    /// The node that a legal move leads to, which is added if it is new.
    pub fn child(&mut self, parent: usize, legal: Move) -> usize {
        let origin = Some((parent, legal));
        let mut children = self.nodes[parent].children.iter().copied();
        children.find(|&child| self.nodes[child].origin == origin).unwrap_or_else(|| {
            let (position, added) = (self.nodes[parent].position.after(legal), self.nodes.len());
            self.nodes.push(Node { position, origin, children: Vec::new() });
            self.nodes[parent].children.push(added);
            added
        })
    }

    /// Adds a [saved line](Self::line_to), as far as it is legal.
    pub fn add_line(&mut self, line: &str) -> Option<usize> {
        line.split(' ').try_fold(0, |node, text| {
            let legal = self.nodes[node].position.parse_move(text).ok()?;
            Some(self.child(node, legal))
        })
    }

    pub fn is_in_game(&self, node: usize) -> bool {
        node <= self.game_length
    }

    /// The nodes after the root, up to `node`.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let parent = |&node: &usize| self.nodes[node].origin.map(|(parent, _)| parent);
        let mut path: Vec<usize> = std::iter::successors(Some(node), parent).collect();
        path.pop();
        path.reverse();
        path
    }

    /// The last node of the line that `node` is on.
    pub fn line_end(&self, node: usize) -> usize {
        if self.is_in_game(node) {
            return self.game_length;
        }
        self.nodes[node].children.first().map_or(node, |&child| self.line_end(child))
    }

    /// The last node of each variation.
    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (self.game_length + 1..self.nodes.len())
            .filter(|&node| self.nodes[node].children.is_empty())
    }

    /// The move that leads to `node`, in notation.
    pub fn move_text(&self, node: usize) -> Option<String> {
        let Node { position, origin, .. } = &self.nodes[node];
        origin.map(|(_, played)| position.variant().move_text(played))
    }

    pub fn move_texts(&self, node: usize) -> Vec<String> {
        self.path(node).into_iter().filter_map(|step| self.move_text(step)).collect()
    }

    /// The moves up to `node`, as a line is saved.
    pub fn line_to(&self, node: usize) -> String {
        self.move_texts(node).join(" ")
    }

    /// The node at the end of such a line.
    pub fn find(&self, line: &str) -> Option<usize> {
        line.split_whitespace().try_fold(0, |node, text| {
            let mut children = self.nodes[node].children.iter().copied();
            children.find(|&child| self.move_text(child).as_deref() == Some(text))
        })
    }

    /// The first node of the line to `leaf` that no other line shares.
    pub fn branch_of(&self, leaf: usize) -> Option<usize> {
        let is_shared =
            |&node: &usize| self.is_in_game(node) || self.nodes[node].children.len() > 1;
        self.path(leaf).into_iter().rev().take_while(|node| !is_shared(node)).last()
    }
}
