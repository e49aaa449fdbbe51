//! Turns any bytes into a sequence of C calls, good and bad, and checks each against the oracle.
//! The tests feed it seeded bytes, and the fuzzer its own.

use std::mem::MaybeUninit;
use std::ptr::null_mut;

use knight_pawns::ffi::*;

use super::oracle::Oracle;

/// The most pawns left that the oracle can solve quickly.
const BRUTE_FORCE: usize = if cfg!(miri) { 6 } else { 7 };
const GUARD: u8 = 0xa5;
const UNTOUCHED: i32 = -77;

struct Bytes<'a>(std::slice::Iter<'a, u8>);

impl Bytes<'_> {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next().map_or(0, |&byte| usize::from(byte) % limit)
    }

    fn rarely(&mut self) -> bool {
        self.below(256) >= 253
    }

    /// Mostly under `limit`.
    fn number(&mut self, limit: i32) -> i32 {
        match self.below(256) as i32 {
            byte @ ..254 => byte % limit.clamp(1, 254),
            _ => [limit, -1, 256, 65537, i32::MIN, i32::MAX][self.below(6)],
        }
    }
}

pub fn check(bytes: &[u8]) {
    let bytes = &mut Bytes(bytes.iter());
    let sides =
        [(); 2].map(|()| if bytes.below(4) == 0 { 0 } else { bytes.number(46).wrapping_add(5) });
    let size = sides.map(|side| if side == 0 { 50 } else { side });
    let count = if bytes.below(3) == 0 { bytes.below(27) } else { bytes.below(9) };
    let to_move = bytes.number(2);
    let [x, y] = size.map(|side| bytes.number(side));
    let pawns: Vec<[i32; 2]> = (0..count).map(|_| size.map(|side| bytes.number(side))).collect();
    let [width, height] = sides;
    let game = kp_game {
        pawns: pawns.as_ptr().cast(),
        pawn_count: count,
        knight: kp_square { x, y },
        width,
        height,
        to_move,
    };

    let (error, pawn) = first_error(size, to_move, [x, y], &pawns);
    let mut bad_pawn = UNTOUCHED;
    // SAFETY: both pointers are to live values.
    assert_eq!((unsafe { kp_game_check(&game, &mut bad_pawn) }, bad_pawn), (error, pawn));
    if size == [50, 50] && to_move == 0 && !(BRUTE_FORCE + 1..=15).contains(&count) {
        let expected = match error {
            _ if count > 15 => KP_ERROR_TOO_MANY_PAWNS,
            0 => Oracle::new(size, false, [x, y], &pawns).best().0,
            _ => error,
        };
        // SAFETY: `pawns` holds `count` pairs.
        assert_eq!(unsafe { kp_max_moves(x, y, pawns.as_ptr().cast(), count) }, expected);
        let mut workspace = [MaybeUninit::<u8>::uninit(); KP_WORKSPACE_MIN];
        let (xy, start) = (pawns.as_ptr().cast(), workspace.as_mut_ptr().cast());
        let refused = if expected < 0 { expected } else { KP_ERROR_WORKSPACE_TOO_SMALL };
        for (size, expected) in [(KP_WORKSPACE_MIN, expected), (KP_WORKSPACE_MIN - 1, refused)] {
            // SAFETY: the workspace has at least `size` bytes.
            assert_eq!(unsafe { kp_max_moves_in(x, y, xy, count, start, size) }, expected);
        }
    }

    let length = match bytes.below(8) {
        0 => kp_workspace_size(count.min(11)),
        1 => KP_WORKSPACE_MIN - bytes.below(3),
        _ => KP_WORKSPACE_MIN + (bytes.below(256) << bytes.below(8)),
    };
    // Guard bytes lie on both sides of a workspace that is dirty, or else never written.
    let (before, dirt) = (1 + bytes.below(64), bytes.below(256) as u8);
    let mut memory = vec![MaybeUninit::new(GUARD); before + length + 64];
    memory[before..][..length].fill(if dirt % 2 == 0 {
        MaybeUninit::uninit()
    } else {
        MaybeUninit::new(dirt)
    });
    let mut solver = null_mut();
    // SAFETY: the workspace is inside `memory`, which is left alone while the solver is in use.
    let status = unsafe {
        kp_solver_init(&mut solver, &game, memory.as_mut_ptr().add(before).cast(), length)
    };
    assert_eq!(
        status,
        if error == 0 && length < KP_WORKSPACE_MIN { KP_ERROR_WORKSPACE_TOO_SMALL } else { error }
    );
    assert_eq!(solver.is_null(), status != 0);
    if status == 0 {
        play(bytes, solver, Oracle::new(size, to_move == 1, [x, y], &pawns));
    }
    for byte in memory[..before].iter().chain(&memory[before + length..]) {
        // SAFETY: the guards were written above.
        assert_eq!(unsafe { byte.assume_init() }, GUARD);
    }
}

fn first_error(size: [i32; 2], to_move: i32, knight: [i32; 2], pawns: &[[i32; 2]]) -> (i32, i32) {
    let off = |[x, y]: [i32; 2]| x < 0 || y < 0 || x >= size[0] || y >= size[1];
    let mut errors = vec![
        (size.iter().any(|side| !(5..=50).contains(side)), KP_ERROR_BOARD_SIZE, KP_NONE),
        (to_move != 0 && to_move != 1, KP_ERROR_PLAYER, KP_NONE),
        (pawns.len() > 24, KP_ERROR_TOO_MANY_PAWNS, KP_NONE),
        (off(knight), KP_ERROR_KNIGHT_OFF_BOARD, KP_NONE),
    ];
    for (index, &pawn) in pawns.iter().enumerate() {
        errors.push((off(pawn), KP_ERROR_PAWN_OFF_BOARD, index as i32));
        errors.push((pawn == knight, KP_ERROR_PAWN_ON_KNIGHT, index as i32));
        errors.push((pawns[..index].contains(&pawn), KP_ERROR_DUPLICATE_PAWN, index as i32));
    }
    errors.into_iter().find(|error| error.0).map_or((0, KP_NONE), |(_, code, pawn)| (code, pawn))
}

fn play(bytes: &mut Bytes, solver: *mut kp_solver, mut oracle: Oracle) {
    let count = oracle.pawns.len();
    // The bounds so far, and the oracle's answer, for the current position.
    let (mut bounds, mut truth) = ((0, i32::MAX), None);
    let mut scores = vec![KP_NONE; count];
    let mut line = Vec::new();
    // The bounds before each capture, which an undo must bring back.
    let mut earlier_bounds = Vec::new();
    while bytes.0.len() > 0 {
        let (left, turns) = (oracle.left(), oracle.played.len());
        let small = left.len() <= BRUTE_FORCE;
        if small && truth.is_none() {
            truth = Some(oracle.best());
        }
        let pawn = match left.get(bytes.below(left.len() + 1)) {
            Some(&pawn) => pawn as i32,
            None => bytes.number(count as i32),
        };
        let legal = left.iter().copied().find(|&index| index as i32 == pawn);
        // SAFETY: `solver` is live, and `array` gives each call the room that it says it does.
        unsafe {
            match bytes.below(17) {
                0..=3 => {
                    let budget = if small && bytes.rarely() {
                        u32::MAX
                    } else {
                        (bytes.below(4) << bytes.below(9)) as u32
                    };
                    let mut progress = kp_progress { lower: -1, upper: -1, best_pawn: UNTOUCHED };
                    let solved = kp_solver_step(solver, budget, &mut progress);
                    let kp_progress { lower, upper, best_pawn } = progress;
                    assert!(bounds.0 <= lower && lower <= upper && upper <= bounds.1);
                    bounds = (lower, upper);
                    assert!(
                        left.contains(&(best_pawn as usize))
                            || (solved, upper, best_pawn) == (1, 0, KP_NONE)
                    );
                    assert_eq!(kp_solver_step(solver, 0, null_mut()), solved);
                    if let Some((value, pawn)) = truth {
                        assert!(lower <= value && value <= upper);
                        let best = pawn.map_or(KP_NONE, |pawn| pawn as i32);
                        assert!(
                            solved == 0
                                || (solved, lower, upper, best_pawn) == (1, value, value, best)
                        );
                    }
                }
                4 if small => assert_eq!(Some(kp_solver_value(solver)), truth.map(|truth| truth.0)),
                5 if small => {
                    let scores =
                        (0..count).map(|pawn| [oracle.score(pawn).unwrap_or(KP_NONE)]).collect();
                    array(bytes, Some(scores), |out, capacity| {
                        kp_solver_scores(solver, out, capacity)
                    });
                }
                6 if small => array(bytes, Some(oracle.line()), |out, capacity| {
                    kp_solver_line(solver, out.cast(), capacity)
                }),
                7 => array(bytes, legal.map(|pawn| oracle.route(pawn)), |out, capacity| {
                    kp_solver_route(solver, pawn, out.cast(), capacity)
                }),
                8 => array(bytes, Some(oracle.history()), |out, capacity| {
                    kp_solver_history(solver, out.cast(), capacity)
                }),
                9 => assert_eq!(
                    kp_solver_undo(solver),
                    oracle.played.pop().map_or(KP_ERROR_NO_SUCH_PAWN, |pawn| pawn as i32)
                ),
                10 | 11 => step_scores(bytes, solver, &mut oracle, &mut scores),
                13 | 14 => step_line(bytes, solver, &mut oracle, &mut line),
                12 => {
                    let mut position = MaybeUninit::uninit();
                    assert_eq!(kp_solver_position(solver, position.as_mut_ptr()), 0);
                    let [x, y] = oracle.knight(turns);
                    let expected = kp_position {
                        knight: kp_square { x, y },
                        to_move: (i32::from(oracle.bob_first) + turns as i32) % 2,
                        moves: oracle.history().iter().map(|[_, moves]| moves).sum(),
                        pawns_left: left.iter().map(|pawn| 1 << pawn).sum(),
                    };
                    assert_eq!(position.assume_init(), expected);
                }
                _ => {
                    let moves =
                        legal.map_or(KP_ERROR_NO_SUCH_PAWN, |pawn| oracle.route(pawn).len() as i32);
                    assert_eq!(kp_solver_capture(solver, pawn), moves);
                    oracle.played.extend(legal);
                }
            }
        }
        if oracle.played.len() != turns {
            if oracle.played.len() > turns {
                earlier_bounds.extend([bounds, (0, i32::MAX)]);
            }
            (bounds, truth, scores) = (earlier_bounds.pop().unwrap(), None, vec![KP_NONE; count]);
            line.clear();
        }
    }
}

/// Checks a step towards the scores. `known` has those that earlier steps gave for this position.
fn step_scores(bytes: &mut Bytes, solver: *mut kp_solver, oracle: &mut Oracle, known: &mut [i32]) {
    let (count, left) = (known.len(), oracle.left());
    let budget = (bytes.below(4) << bytes.below(9)) as u32;
    let capacity = (count + bytes.below(4)).saturating_sub(1);
    let mut out = vec![UNTOUCHED; capacity + 1];
    // SAFETY: `solver` is live, and `out` has more room than `capacity`.
    let status = unsafe { kp_solver_step_scores(solver, budget, out.as_mut_ptr(), capacity) };
    if capacity < count {
        return assert_eq!((status, out), (KP_ERROR_BUFFER_TOO_SMALL, vec![UNTOUCHED; count]));
    }
    assert!(out[count..].iter().all(|&score| score == UNTOUCHED));
    assert_eq!(status, i32::from(left.iter().all(|&pawn| out[pawn] != KP_NONE)));
    for (pawn, known) in known.iter_mut().enumerate() {
        if out[pawn] != *known {
            assert!(*known == KP_NONE && left.contains(&pawn));
            assert!(left.len() > BRUTE_FORCE || Some(out[pawn]) == oracle.score(pawn));
            *known = out[pawn];
        }
    }
}

/// Checks a step along the line. `known` has what earlier steps gave of it for this position.
fn step_line(
    bytes: &mut Bytes,
    solver: *mut kp_solver,
    oracle: &mut Oracle,
    known: &mut Vec<[i32; 2]>,
) {
    let count = oracle.left().len();
    let budget = (bytes.below(4) << bytes.below(9)) as u32;
    let capacity = (count + bytes.below(4)).saturating_sub(1);
    let mut out = vec![[UNTOUCHED; 2]; capacity + 1];
    // SAFETY: `solver` is live, and `out` has more room than `capacity`.
    let status = unsafe { kp_solver_step_line(solver, budget, out.as_mut_ptr().cast(), capacity) };
    if capacity < count {
        return assert_eq!((status, out), (KP_ERROR_BUFFER_TOO_SMALL, vec![[UNTOUCHED; 2]; count]));
    }
    assert!(out.split_off(count).iter().all(|&entry| entry == [UNTOUCHED; 2]));
    let found = out.iter().take_while(|&&entry| entry != [KP_NONE, 0]).count();
    assert!(out.split_off(found).iter().all(|&entry| entry == [KP_NONE, 0]));
    assert_eq!(status, i32::from(found == count));
    assert!(out.starts_with(known) && (count > BRUTE_FORCE || oracle.line().starts_with(&out)));
    *known = out;
}

/// Checks a call that fills an array, with a capacity near the count. `None` expects no such pawn.
fn array<const N: usize>(
    bytes: &mut Bytes,
    expected: Option<Vec<[i32; N]>>,
    call: impl FnOnce(*mut i32, usize) -> i32,
) {
    let capacity = (expected.as_ref().map_or(0, Vec::len) + bytes.below(4)).saturating_sub(1);
    let mut out = vec![[UNTOUCHED; N]; capacity + 1];
    let is_null = bytes.below(16) == 15;
    let result = call(if is_null { null_mut() } else { out.as_mut_ptr().cast() }, capacity);
    let (status, mut written) = match expected {
        _ if is_null && capacity > 0 => (KP_ERROR_NULL, Vec::new()),
        None => (KP_ERROR_NO_SUCH_PAWN, Vec::new()),
        Some(items) if items.len() > capacity => (KP_ERROR_BUFFER_TOO_SMALL, Vec::new()),
        Some(items) => (items.len() as i32, items),
    };
    written.resize(out.len(), [UNTOUCHED; N]);
    assert_eq!((result, out), (status, written));
}
