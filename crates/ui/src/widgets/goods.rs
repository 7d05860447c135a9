//! Resource cards: stacks, trays and costs. The five goods always come in one order.

use egui::{Pos2, Rect, vec2};
use quayholm_rules::{Cards, Resource};

use super::cut::{Cut, square};
use super::painter::Painter;
use super::text::Text;
use crate::art::GoodArt;
use crate::control::Control;
use crate::looks;
use crate::theme::{self, CARD, CREASE, INK, PAPER, RADIUS, RECESSED, SOFT_INK, TOUCH, WARNING, WHITE, darker, faded};

const CARD_RADIUS: f32 = 9.0;
const STACK_GAP: f32 = 4.0;

/// How one stack of a row looks, and whether it can be tapped.
#[derive(Default)]
pub struct Stack {
    /// The number of cards in it, or `None` where that is not known or not of interest.
    pub count: Option<u8>,
    /// A word for its corner, such as a rate.
    pub tag: Option<String>,
    pub why_not: Option<String>,
}

impl Painter<'_> {
    /// Returns where each good lies in a row of five.
    pub fn stack_places(rect: Rect) -> impl Iterator<Item = (Resource, Rect)> {
        Resource::SHOWN.into_iter().zip(rect.columns(5, STACK_GAP))
    }

    /// Draws five stacks to pick from, each named "`verb` good". Returns the one that was tapped.
    pub fn stacks(
        &mut self,
        rect: Rect,
        control: fn(Resource) -> Control,
        verb: &str,
        stack: impl Fn(Resource) -> Stack,
    ) -> Option<Resource> {
        let mut picked = None;
        for (resource, place) in Self::stack_places(rect) {
            let stack = stack(resource);
            let response = self.control(place, control(resource), &format!("{verb} {resource}"));
            let sunk = response.is_pointer_button_down_on() && stack.why_not.is_none();
            self.stack(if sunk { place.shrink(1.5) } else { place }, resource, &stack);
            self.explain(&response, place, || format!("{verb} {resource}"));
            if self.tapped(&response, stack.why_not.as_deref()) {
                picked = Some(resource);
            }
        }
        picked
    }

    /// Draws five stacks with their counts, only to look at.
    pub fn counted_stacks(&mut self, rect: Rect, cards: Cards) {
        for (good, place) in Self::stack_places(rect) {
            self.stack(place, good, &Stack { count: Some(cards.count(good)), ..Stack::default() });
        }
    }

    /// Draws a card in its land's colour, or its outline if the stack is empty.
    pub fn stack(&mut self, rect: Rect, resource: Resource, stack: &Stack) {
        let (picture, colour) = looks::good(resource);
        let empty = stack.count == Some(0);
        let dim = empty || stack.why_not.is_some();
        if dim {
            self.fill(rect, CARD_RADIUS, if empty { PAPER } else { RECESSED });
            self.outline(rect, CARD_RADIUS, 1.5, CREASE);
        } else {
            self.fill(rect, CARD_RADIUS, darker(colour));
            self.fill(
                rect.shrink(1.5).with_max_y(rect.bottom() - 3.5),
                CARD_RADIUS - 1.5,
                colour.lerp_to_gamma(WHITE, 0.3),
            );
        }
        let mut face = rect.shrink(3.0);
        let captioned = stack.count.is_some() || stack.tag.is_some();
        let mut foot = if captioned { face.cut_bottom(19.0, 0.0) } else { Rect::NOTHING };
        let side = (face.height() + if captioned { 4.0 } else { -6.0 }).min(face.width() - 6.0).min(52.0);
        self.tinted(square(face.center() + vec2(0.0, 1.0), side), picture, faded(WHITE, if dim { 0.4 } else { 1.0 }));
        if captioned && !dim {
            self.fill(foot, CARD_RADIUS - 3.0, CARD);
        }
        let ink = if dim { SOFT_INK } else { INK };
        if let Some(tag) = &stack.tag {
            let room = if stack.count.is_some() { foot.cut_right(foot.width() * 0.55, 0.0) } else { foot };
            self.lettering(room.center(), Text::caption(tag).colour(SOFT_INK));
        }
        if let Some(count) = stack.count {
            let size = if foot.width() < 26.0 { 15.0 } else { 17.0 * self.options.text_scale.min(1.15) };
            self.lettering(foot.center(), Text::sized(&count.to_string(), size).heavy().colour(ink));
        }
    }

    /// Draws the chosen cards in a hollow. Returns the one that was tapped, to be taken back.
    pub fn tray(&mut self, mut rect: Rect, cards: Cards, when_empty: &str) -> Option<Resource> {
        self.fill(rect, RADIUS, RECESSED);
        if cards.is_empty() {
            self.text(rect.shrink2(vec2(8.0, 2.0)), Text::caption(when_empty).colour(SOFT_INK).centred());
        }
        let width = (rect.width() / cards.kinds().count() as f32).clamp(TOUCH, 60.0);
        let mut taken_back = None;
        for resource in Resource::SHOWN.into_iter().filter(|&resource| cards.count(resource) > 0) {
            let place = rect.cut_left(width, 0.0);
            if self.control(place, Control::PutBack(resource), &format!("Take back {resource}")).clicked() {
                taken_back = Some(resource);
            }
            self.chosen_card(place, looks::good(resource).0, cards.count(resource));
        }
        taken_back
    }

    pub fn chosen_card(&mut self, place: Rect, picture: GoodArt, count: u8) {
        let mut chip = place.shrink2(vec2(2.0, 4.0));
        self.fill(chip, CARD_RADIUS, CARD);
        self.outline(chip, CARD_RADIUS, 1.5, CREASE);
        let number = chip.cut_right(chip.width() * 0.42, 0.0);
        self.picture(square(chip.center() + vec2(2.0, 0.0), chip.width() - 3.0), picture);
        self.lettering(number.center() - vec2(1.0, 0.0), Text::body(&count.to_string()).heavy());
    }

    /// Draws one small icon for each card of `cost`. Those in `missing` are faint, over a warning mark.
    pub fn cost(&mut self, rect: Rect, cost: Cards, missing: Cards) {
        let cards: Vec<_> = (Resource::SHOWN.into_iter())
            .flat_map(|good| (0..cost.count(good)).rev().map(move |place| (good, place < missing.count(good))))
            .collect();
        let rows = if rect.width() / (cards.len() as f32) < 11.5 { 2 } else { 1 };
        for (row, cards) in rect.rows(rows, 0.0).zip(cards.chunks(cards.len().div_ceil(rows))) {
            let side = (row.width() / cards.len() as f32).min(row.height() - 2.0).min(26.0).floor();
            for (place, &(good, lacking)) in
                row.at_most(vec2(side * cards.len() as f32, side)).columns(cards.len(), 0.0).zip(cards)
            {
                let at = place.center() - vec2(0.0, 1.0);
                self.tinted(square(at, side), looks::good(good).0, faded(WHITE, if lacking { 0.55 } else { 1.0 }));
                if lacking {
                    self.fill(
                        Rect::from_center_size(at + vec2(0.0, side / 2.0 + 1.0), vec2(side - 3.0, 2.5)),
                        1.0,
                        WARNING,
                    );
                }
            }
        }
    }

    /// Draws a single small card, face up or, with no resource, face down.
    pub fn loose_card(&mut self, centre: Pos2, resource: Option<Resource>) {
        let rect = Rect::from_center_size(centre, vec2(30.0, 40.0));
        self.slab(rect, 6.0, CARD);
        let (picture, colour) = resource.map_or((GoodArt::Any, theme::SHALLOWS), looks::good);
        self.fill(rect.shrink(2.0), 4.0, colour.lerp_to_gamma(WHITE, 0.3));
        self.picture(square(centre, 24.0), picture);
    }
}
