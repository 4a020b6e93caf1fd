//! The broccoli crate as a peer, behind a C interface for bench/sections/broccoli.cpp. The boxes
//! and the pair test are those of bench/peers/geometry.hpp, so only the broad phase differs.

use broccoli::aabb::pin::AabbPin;
use broccoli::aabb::ManySwappable;
use broccoli::axgeom::Rect;
use broccoli::build::{DefaultSorter, TreeEmbryo};

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Body {
    x: f32,
    y: f32,
    r: f32,
    vx: f32,
    vy: f32,
    id: u32,
}

/// How bullets, which ignore each other, are matched with targets.
#[repr(u32)]
#[derive(Clone, Copy, PartialEq)]
pub enum Plan {
    TreeOfTargets,
    TreeOfBullets,
    TreeOfAll,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Setting {
    /// Whether to find the hits from time 0 to 1, or else the collisions now.
    moving: bool,
    /// Whether each box carries its whole body through the tree, or only its id.
    carries_bodies: bool,
    /// The tree is made just deep enough for leaves of this size.
    leaf_size: u32,
    plan: Plan,
}

/// The memory that is kept from one search to the next.
#[derive(Default)]
pub struct Peer {
    with_bodies: Vec<Element<Body>>,
    with_ids: Vec<Element<u32>>,
    found: Vec<(u32, u32, f32)>,
}

type Element<Payload> = ManySwappable<(Rect<f32>, Payload)>;

trait Payload: Copy {
    fn of(body: &Body) -> Self;
    fn body<'a>(&'a self, bodies: &'a [Body]) -> &'a Body;
}

impl Payload for Body {
    fn of(body: &Body) -> Self {
        *body
    }
    fn body<'a>(&'a self, _: &'a [Body]) -> &'a Body {
        self
    }
}

impl Payload for u32 {
    fn of(body: &Body) -> Self {
        body.id
    }
    fn body<'a>(&'a self, bodies: &'a [Body]) -> &'a Body {
        &bodies[*self as usize]
    }
}

fn mean_velocity(bodies: &[Body]) -> [f64; 2] {
    let count = bodies.len() as f64;
    let add = |sum: [f64; 2], b: &Body| [sum[0] + f64::from(b.vx), sum[1] + f64::from(b.vy)];
    bodies.iter().fold([0.0; 2], add).map(|sum| sum / count)
}

/// Subtracting the crowd's common velocity keeps the boxes of a fast convoy small.
fn box_of<const MOVING: bool>(b: &Body, drift: [f64; 2]) -> Rect<f32> {
    if !MOVING {
        return broccoli::rect(b.x - b.r, b.x + b.r, b.y - b.r, b.y + b.r);
    }
    let span = |place: f32, speed: f32, drift: f64| {
        let (start, r) = (f64::from(place), f64::from(b.r));
        let end = start + (f64::from(speed) - drift);
        ((start.min(end) - r) as f32, (start.max(end) + r) as f32)
    };
    let (x, y) = (span(b.x, b.vx, drift[0]), span(b.y, b.vy, drift[1]));
    broccoli::rect(x.0, x.1, y.0, y.1)
}

/// The textbook test, in doubles.
fn time_of_impact<const MOVING: bool>(p: &Body, q: &Body) -> Option<f64> {
    let difference = |from: f32, to: f32| f64::from(to) - f64::from(from);
    let (dx, dy) = (difference(p.x, q.x), difference(p.y, q.y));
    let reach = f64::from(p.r) + f64::from(q.r);
    let c = dx * dx + dy * dy - reach * reach;
    if c <= 0.0 || !MOVING {
        return (c <= 0.0).then_some(0.0);
    }
    let (vx, vy) = (difference(p.vx, q.vx), difference(p.vy, q.vy));
    let a = vx * vx + vy * vy;
    let b = dx * vx + dy * vy;
    let discriminant = b * b - a * c;
    if discriminant < 0.0 || b >= 0.0 {
        return None;
    }
    let time = (-b - discriminant.sqrt()) / a;
    (time <= 1.0).then_some(time)
}

fn tree_of<P>(elements: &mut [Element<P>], leaf_size: u32) -> broccoli::Tree<'_, Element<P>> {
    let leaves = elements.len().div_ceil(leaf_size as usize);
    let levels = leaves.next_power_of_two().ilog2() + 1;
    let (mut embryo, root) = TreeEmbryo::with_num_level(elements, levels as usize);
    embryo.recurse(root, &mut DefaultSorter);
    embryo.finish()
}

fn search<const MOVING: bool, P: Payload>(
    bodies: &[Body],
    targets: usize,
    setting: Setting,
    elements: &mut Vec<Element<P>>,
    found: &mut Vec<(u32, u32, f32)>,
) {
    let drift = if MOVING {
        mean_velocity(&bodies[..targets])
    } else {
        [0.0; 2]
    };
    let element_of = |body| ManySwappable((box_of::<MOVING>(body, drift), P::of(body)));
    elements.clear();
    elements.extend(bodies.iter().map(element_of));
    found.clear();

    let mut test = |a: &Element<P>, b: &Element<P>| {
        let (p, q) = (a.0 .1.body(bodies), b.0 .1.body(bodies));
        if setting.plan == Plan::TreeOfAll && p.id.min(q.id) as usize >= targets {
            return;
        }
        if let Some(time) = time_of_impact::<MOVING>(p, q) {
            found.push((p.id, q.id, time as f32));
        }
    };
    let in_tree = match setting.plan {
        Plan::TreeOfAll => bodies.len(),
        _ => targets,
    };
    let (members, bullets) = elements.split_at_mut(in_tree);
    let mut tree = tree_of(members, setting.leaf_size);
    tree.find_colliding_pairs(|a, b| test(&a, &b));
    // Building a tree has sorted the targets, so their queries come in a good order for the cache.
    if setting.plan == Plan::TreeOfBullets {
        for_each_overlap(&mut tree_of(bullets, setting.leaf_size), members, test);
    } else {
        for_each_overlap(&mut tree, bullets, test);
    }
}

/// The crate's own `find_colliding_pairs_with` reports only boxes that lie wholly inside a probe.
fn for_each_overlap<P>(
    tree: &mut broccoli::Tree<Element<P>>,
    probes: &mut [Element<P>],
    mut visit: impl FnMut(&Element<P>, &Element<P>),
) {
    for probe in probes {
        tree.find_all_intersect_rect(AabbPin::new(probe), |a, b| visit(&a, &b));
    }
}

#[no_mangle]
pub extern "C" fn broccoli_new() -> Box<Peer> {
    Box::default()
}

#[no_mangle]
pub extern "C" fn broccoli_delete(_peer: Box<Peer>) {}

/// Lists the pairs, and returns how many there are. The first `targets` bodies collide with all
/// others, and the rest are bullets. Each body's id is its position.
///
/// # Safety
/// `bodies` must point to `count` bodies.
#[no_mangle]
pub unsafe extern "C" fn broccoli_search(
    peer: &mut Peer,
    bodies: *const Body,
    count: usize,
    targets: usize,
    setting: &Setting,
) -> usize {
    let bodies = std::slice::from_raw_parts(bodies, count);
    let Peer {
        with_bodies,
        with_ids,
        found,
    } = peer;
    match (setting.moving, setting.carries_bodies) {
        (false, false) => search::<false, _>(bodies, targets, *setting, with_ids, found),
        (false, true) => search::<false, _>(bodies, targets, *setting, with_bodies, found),
        (true, false) => search::<true, _>(bodies, targets, *setting, with_ids, found),
        (true, true) => search::<true, _>(bodies, targets, *setting, with_bodies, found),
    }
    found.len()
}
