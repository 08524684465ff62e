//! The games a second time, from their description: slow, plain, and sharing no code with the
//! crate. Players are `x` (first) and `o` (second), and moves are text.

pub trait Naive {
    fn moves(&self) -> Vec<String>;
    fn play(&mut self, text: &str);
    /// The winner, `=` for a draw, or `None` while the game goes on.
    fn result(&self) -> Option<char>;
    fn text(&self) -> Option<String>;
}

pub fn start(variant: &str) -> Box<dyn Naive> {
    let name = variant.to_owned();
    let (width, height, length) = match variant.split('+').next().unwrap() {
        "ultimate" => {
            let (boards, owners) = ([['.'; 9]; 9], ['.'; 9]);
            return Box::new(Ultimate {
                name,
                boards,
                owners,
                sent_to: None,
                mover: 'x',
                result: None,
            });
        }
        "four-in-a-row" => (7, 6, 4),
        size => {
            let (width, height) = size.split_once('x').unwrap();
            (width.parse().unwrap(), height.parse().unwrap(), if size == "3x3" { 3 } else { 4 })
        }
    };
    let gravity = variant.contains("+gravity") || variant == "four-in-a-row";
    Box::new(Grid {
        name,
        columns: vec![vec!['.'; height]; width],
        length,
        gravity,
        mover: 'x',
        result: None,
    })
}

fn other(player: char) -> char {
    if player == 'x' { 'o' } else { 'x' }
}

fn three_in_a_line(holds: impl Fn(usize) -> bool) -> bool {
    let lines =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    lines.into_iter().any(|line| line.into_iter().all(&holds))
}

struct Ultimate {
    name: String,
    boards: [[char; 9]; 9],
    owners: [char; 9],
    sent_to: Option<usize>,
    mover: char,
    result: Option<char>,
}

impl Ultimate {
    fn is_full(&self, board: usize) -> bool {
        !self.boards[board].contains(&'.')
    }

    fn is_closed(&self, board: usize) -> bool {
        self.is_full(board) || self.owners[board] != '.' && !self.name.contains("+open")
    }

    fn has_big_line(&self, player: char) -> bool {
        let is_shared = |board| {
            self.name.contains("+shared") && self.is_full(board) && self.owners[board] == '.'
        };
        three_in_a_line(|board| self.owners[board] == player || is_shared(board))
    }

    fn judge(&self) -> Option<char> {
        let count = |player| self.owners.iter().filter(|&&owner| owner == player).count();
        if self.has_big_line(self.mover) {
            Some(self.mover)
        } else if self.has_big_line(other(self.mover)) {
            Some(other(self.mover))
        } else if (0..9).any(|board| self.owners[board] == '.' && !self.is_full(board)) {
            None
        } else if self.name.contains("+most") && count('x') != count('o') {
            Some(if count('x') > count('o') { 'x' } else { 'o' })
        } else {
            Some('=')
        }
    }
}

impl Naive for Ultimate {
    fn moves(&self) -> Vec<String> {
        let mut moves = Vec::new();
        for board in (0..9).filter(|&board| self.result.is_none() && !self.is_closed(board)) {
            for cell in 0..9 {
                if self.boards[board][cell] == '.' && self.sent_to.is_none_or(|sent| sent == board)
                {
                    moves.push(format!("{}-{}", board + 1, cell + 1));
                }
            }
        }
        moves
    }

    fn play(&mut self, text: &str) {
        let [board, cell] = [0, 2].map(|index| usize::from(text.as_bytes()[index] - b'1'));
        self.boards[board][cell] = self.mover;
        if self.owners[board] == '.'
            && three_in_a_line(|cell| self.boards[board][cell] == self.mover)
        {
            self.owners[board] = self.mover;
        }
        self.result = self.judge();
        self.sent_to = (self.result.is_none() && !self.is_closed(cell)).then_some(cell);
        self.mover = other(self.mover);
    }

    fn result(&self) -> Option<char> {
        self.result
    }

    fn text(&self) -> Option<String> {
        let mut fields = vec![
            self.boards.map(String::from_iter).join("/"),
            self.mover.to_string(),
            self.sent_to.map_or("-".to_owned(), |board| (board + 1).to_string()),
        ];
        fields.extend(self.name.contains("+open").then(|| String::from_iter(self.owners)));
        Some(fields.join(" "))
    }
}

struct Grid {
    name: String,
    columns: Vec<Vec<char>>,
    length: isize,
    gravity: bool,
    mover: char,
    result: Option<char>,
}

impl Grid {
    fn has_line(&self, mark: char) -> bool {
        let holds = |column: isize, row: isize| {
            self.columns.get(column as usize).and_then(|squares| squares.get(row as usize))
                == Some(&mark)
        };
        (0..7).flat_map(|column| (0..7).map(move |row| (column, row))).any(|(column, row)| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|(across, up)| {
                (0..self.length).all(|step| holds(column + across * step, row + up * step))
            })
        })
    }
}

impl Naive for Grid {
    fn moves(&self) -> Vec<String> {
        let mut places = Vec::new();
        for (column, squares) in self.columns.iter().enumerate().filter(|_| self.result.is_none()) {
            let mut empty = (0..squares.len()).filter(|&row| squares[row] == '.');
            if self.gravity {
                places.extend(empty.next().map(|_| (column + 1).to_string()));
            } else {
                places.extend(empty.map(|row| format!("{}{}", &"abcde"[column..=column], row + 1)));
            }
        }
        let marks: &[&str] = if self.name.contains("+wild") { &["=X", "=O"] } else { &[""] };
        marks
            .iter()
            .flat_map(|mark| places.iter().map(move |place| format!("{place}{mark}")))
            .collect()
    }

    fn play(&mut self, text: &str) {
        let mark = text
            .split_once('=')
            .map_or(self.mover, |(_, mark)| if mark == "X" { 'x' } else { 'o' });
        let bytes = text.as_bytes();
        let square = if self.gravity {
            self.columns[usize::from(bytes[0] - b'1')]
                .iter_mut()
                .find(|square| **square == '.')
                .unwrap()
        } else {
            &mut self.columns[usize::from(bytes[0] - b'a')][usize::from(bytes[1] - b'1')]
        };
        *square = mark;
        if self.has_line(mark) {
            self.result =
                Some(if self.name.contains("+misere") { other(self.mover) } else { self.mover });
        } else if !self.columns.concat().contains(&'.') {
            self.result = Some('=');
        }
        self.mover = other(self.mover);
    }

    fn result(&self) -> Option<char> {
        self.result
    }

    fn text(&self) -> Option<String> {
        let row = |row: usize| self.columns.iter().map(|column| column[row]).collect();
        let rows: Vec<String> = (0..self.columns[0].len()).rev().map(row).collect();
        Some(format!("{} {}", rows.join("/"), self.mover))
    }
}
