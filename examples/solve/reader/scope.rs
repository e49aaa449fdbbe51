//! Puts the parts of a game together. They share a scope: the whole text, or one pair of brackets.

use std::mem::take;

use super::tokens::{Kind::*, NAMES, Token, Tokens, next};
use super::{Outcome, found::Found, list::List, list::Pawn, run::Run, run::UNCLEAR};

#[derive(Default)]
pub struct Scope<'t> {
    /// The token before this one on its line, and which of `NAMES` waits for a value.
    previous: Token<'t>,
    name: Option<usize>,
    run: Run<'t>,
    parts: [Option<Token<'t>>; 3],
    pawns: Vec<Pawn<'t>>,
    rules: [Option<Token<'t>>; 3],
    /// The `maxMoves` that takes these arguments; and whether this is a game in JSON.
    call: Option<Token<'t>>,
    is_object: bool,
}

impl<'t> Scope<'t> {
    pub fn read(&mut self, tokens: &mut Tokens<'t>, found: &mut Found) -> Outcome<'t> {
        let (depth, at_start, mut at_line) = (tokens.extras.depth, found.count, found.count);
        let (mut other_keys, mut mentioned, mut has_numbers) = (Ok(()), None, false);
        while let Some(token) = next(tokens).filter(|token| token.depth >= depth) {
            if self.previous.line != token.line {
                // Rules on the line of one game are its own.
                let on_line = self.rules.iter().flatten().all(|r| r.line == self.previous.line);
                if on_line && found.count == at_line + 1 {
                    found.give(take(&mut self.rules), 1)?;
                }
                (at_line, self.previous.kind) = (found.count, Break);
            }
            mentioned = mentioned.max(token.index());
            has_numbers |= token.kind == Number && mentioned < Some(2);
            // The other keys of a JSON object may hold anything, if the object is a game.
            if self.previous.kind == Key && self.name.is_none() {
                other_keys = other_keys.and(self.token(token, tokens, found));
                while tokens.extras.depth > self.previous.depth && next(tokens).is_some() {}
            } else {
                self.token(token, tokens, found)?;
            }
            self.previous = tokens.extras;
        }
        self.run.end(found)?;
        // Code often starts with `positions = []`, and adds to it later.
        let part = self.parts.iter().flatten().find(|p| p.kind != Open || !self.pawns.is_empty());
        let missing = NAMES[self.parts.iter().take_while(|part| part.is_some()).count()];
        // A definition, or a call that passes on a game from elsewhere, has no game of its own.
        let owes_game = has_numbers || mentioned.is_none() && !found.has_data;
        match (part, self.call, found.count - at_start) {
            _ if other_keys.is_err() && !self.is_object => other_keys,
            (Some(part), ..) => part.refuse(format!("this game has no `{missing}`")),
            (_, Some(call), 0) if owes_game => call.is("not given a whole game in plain numbers"),
            (.., games) => found.give(self.rules, games),
        }
    }

    fn token(&mut self, new: Token<'t>, tokens: &mut Tokens<'t>, found: &mut Found) -> Outcome<'t> {
        let (before, name) = (self.previous.kind, self.name);
        self.name = match (before, new.kind) {
            (_, Name | Key) if before != Sign => new.index(),
            // A type may stand between a name and its value.
            (Name | Key | Word | Stop, Word) | (Number, Comma) | (_, Open) => name,
            (Break, Word) => name.filter(|_| self.previous.text.ends_with('=')),
            _ => name.filter(|_| before == Word && new.text == "="),
        };
        self.call = self.call.or((new.text == "max-moves").then_some(new));
        let is_remark = new.in_comment && self.run.numbers.first().is_some_and(|n| !n.in_comment);
        let is_size = self.call.is_some() && self.run.after_game && self.run.numbers.is_empty();
        let size = found.last.as_ref().map(|game| game.pawns().len() as i32);
        match (new.kind, name) {
            (Quoted, Some(i)) | (Word | Open, Some(i @ 3..)) => self.bind(i, new, found)?,
            (Number, Some(i)) if before != Word => self.bind(i, new, found)?,
            (Number, _) if is_size && new.number().ok() != size => new.is("not the list's size")?,
            (Number, _) => self.run.push(new, before, found)?,
            (Open | Quoted, _) => self.open(new, tokens, found)?,
            (Misleading, _) => new.is("not understood; write kx, ky, positions, width, height")?,
            // Only commas, words or a part's name may stand between a knight and its pawns.
            (Comma, _) if before != Word => {}
            (Word, _) if is_remark && before != Break => {}
            (Word, _) if before != Close => self.run.reduce(0, found)?,
            (Name, _) if !self.run.in_prose => self.run.reduce(0, found)?,
            _ => self.run.end(found)?,
        }
        self.run.after_comma |= new.text == ",";
        self.run.after_game &= matches!(new.kind, Number | Comma | Open);
        Ok(())
    }

    fn bind(&mut self, name: usize, value: Token<'t>, found: &mut Found) -> Outcome<'t> {
        // The parts before it may stand in order with no names, and so may those after it.
        if name < 3 && self.run.numbers.len() == name {
            for (part, number) in take(&mut self.run.numbers).into_iter().enumerate() {
                self.bind(part, number, found)?;
            }
        }
        self.name = (name < 2).then_some(name + 1);
        self.run.end(found)?;
        let old = [&mut self.parts, &mut self.rules][name / 3][name % 3].replace(value);
        if old.is_some_and(|old| name < 3 || old.text != value.text) {
            value.refuse(format!("`{}` is given twice", NAMES[name]))?
        } else if name == 2 && value.kind != Open {
            value.is("not a list of pawns, such as [[1,2],[3,4]]")?
        } else if let [Some(kx), Some(ky), Some(list)] = self.parts {
            (self.parts, self.name, self.run.after_game) = ([None; 3], None, true);
            self.is_object = self.previous.kind == Key;
            found.has_data |= self.call.is_none();
            found.add([kx, ky, list], &self.pawns)?
        }
        Ok(())
    }

    fn open(&mut self, open: Token<'t>, tokens: &mut Tokens<'t>, found: &mut Found) -> Outcome<'t> {
        self.run.reduce(0, found)?;
        let (mut list, mut ahead, run) = (List::default(), tokens.clone(), &mut self.run);
        let flaw = if open.kind == Open { list.read(open, &mut ahead) } else { open.is("text") };
        let (before, has_ky) = (self.previous, self.parts[1].is_some());
        let is_adding = before.kind == Arithmetic || before.text.starts_with("positions.");
        let is_tuple = run.after_comma && run.numbers.first().is_some_and(|kx| kx.after == b'(');
        let is_due = self.name == Some(2) || run.numbers.len() == 2 && (!run.in_prose || is_tuple);
        let is_wanted = run.numbers.len() == 2 || has_ky && before.kind != Key && !is_adding;
        let follows = run.in_code && run.after_comma || run.numbers.len() > run.in_prose.into();
        let is_likely = list.is_likely(is_adding || follows);
        match (flaw.is_ok(), list.depth, &run.numbers[..]) {
            (false, _, [_, _]) if is_due && !run.in_code => return flaw,
            (false, ..) if is_due && list.is_nested => return flaw,
            (true, 1, _) if is_due && open.text != "(" => open.is("a pair, not a list")?,
            (true, 1, _) if before.kind != Lead || !before.text.ends_with("moves") => {
                // A pair may be a knight; or, just after a list, a pawn that has fallen out of it.
                run.end(found)?;
                run.in_prose = !take(&mut run.after_game) || open.text == "(";
                (run.numbers, *tokens) = (list.pawns[0][1..].to_vec(), ahead);
                return Ok(());
            }
            (true, 0 | 2.., _) if is_due || is_wanted && list.is_likely(false) => {
                (self.pawns, *tokens) = (list.pawns, ahead);
                return self.bind(2, open, found);
            }
            (true, _, [first, _, _]) if is_likely => first.is(UNCLEAR)?,
            (true, ..) if is_likely => open.refuse("expected kx and ky before these pawns")?,
            _ if open.depth > 64 => open.refuse("brackets nest more than 64 deep")?,
            _ => run.end(found)?,
        }
        let (mut inner, mut text, count) = (Scope::default(), Tokens::new(open.text), found.count);
        inner.call = (before.kind == Lead && before.text.ends_with("moves")).then_some(before);
        inner.run.in_code = run.in_code || before.kind != Break || open.text != "[";
        inner.read(if open.kind == Open { tokens } else { &mut text }, found)?;
        if before.name() == "board" || run.after_game && found.count == count {
            self.rules = [0, 1, 2].map(|rule| inner.rules[rule].or(self.rules[rule]));
        }
        run.after_game = found.count > count;
        if list.is_plain && !run.after_game { flaw } else { Ok(()) }
    }
}
