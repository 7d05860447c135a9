//! Cards: stacks, trays and costs. The goods always come in one order.

use egui::{Pos2, Rect, Response, vec2};
use quayholm_rules::{Cards, Good};

use super::cut::{Cut, square};
use super::painter::Painter;
use super::text::Text;
use crate::art::GoodArt;
use crate::control::Control;
use crate::looks;
use crate::theme::{self, CARD, CREASE, INK, PAPER, RADIUS, RECESSED, SOFT_INK, TOUCH, WARNING, WHITE, darker, faded};
use crate::words::tr;

const CARD_RADIUS: f32 = 9.0;
const STACK_GAP: f32 = 4.0;
/// The width below which a stack gives up its margins.
const NARROW: f32 = 36.0;

/// The resources and the commodities, each in the order in which they are shown.
pub const RESOURCES: &[Good] = Good::SHOWN.split_at(Good::ALL.len() - Good::COMMODITIES.len()).0;
const COMMODITIES: &[Good] = Good::SHOWN.split_at(RESOURCES.len()).1;

/// A tap on a [picker](Painter::picker).
pub enum Picked {
    Stack(Good),
    Tray(Good),
}

/// The cards that have been picked, under a name, and the words that stand there while there are none.
pub struct Tray<'a> {
    pub name: &'a str,
    pub cards: Cards,
    pub when_empty: &'a str,
}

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
    /// Returns where each of `goods` lies in a row.
    pub fn stack_places(rect: Rect, goods: &[Good]) -> impl Iterator<Item = (Good, Rect)> {
        let gap = if rect.width() / (goods.len() as f32) < NARROW { STACK_GAP / 2.0 } else { STACK_GAP };
        goods.iter().copied().zip(rect.columns(goods.len(), gap))
    }

    /// Draws a stack of each of `goods` to pick from, called what `name` says. Returns the one that was tapped.
    pub fn stacks(
        &mut self,
        rect: Rect,
        goods: &[Good],
        control: fn(Good) -> Control,
        name: fn(Good) -> String,
        stack: impl Fn(Good) -> Stack,
    ) -> Option<Good> {
        let mut picked = None;
        for (good, place) in Self::stack_places(rect, goods) {
            let stack = stack(good);
            let response = self.control(place, control(good), &name(good));
            let sunk = response.is_pointer_button_down_on() && stack.why_not.is_none();
            self.stack(if sunk { place.shrink(1.5) } else { place }, good, &stack);
            self.explain(&response, place, || name(good));
            if self.tapped(&response, stack.why_not.as_deref()) {
                picked = Some(good);
            }
        }
        picked
    }

    /// Draws stacks with their counts, only to look at.
    pub fn counted_stacks(&mut self, rect: Rect, goods: &[Good], cards: Cards) {
        for (good, place) in Self::stack_places(rect, goods) {
            self.stack(place, good, &Stack { count: Some(cards.count_of(good)), ..Stack::default() });
        }
    }

    /// Draws a card in its land's colour, or its outline if the stack is empty.
    pub fn stack(&mut self, rect: Rect, good: Good, stack: &Stack) {
        let (picture, colour) = looks::good(good);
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
        let widest = face.width() + if rect.width() < NARROW { 2.0 } else { -6.0 };
        let side = (face.height() + if captioned { 4.0 } else { -6.0 }).min(widest).min(52.0);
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
    pub fn tray(&mut self, mut rect: Rect, cards: Cards, when_empty: &str) -> Option<Good> {
        self.fill(rect, RADIUS, RECESSED);
        if cards.is_empty() {
            self.text(rect.shrink2(vec2(8.0, 2.0)), Text::caption(when_empty).colour(SOFT_INK).centred());
        }
        if rect.width() < TOUCH * cards.goods().count() as f32 {
            return self.crowded_tray(rect, rect, cards);
        }
        let width = (rect.width() / cards.goods().count() as f32).min(60.0);
        let mut taken_back = None;
        for good in Good::SHOWN.into_iter().filter(|&good| cards.count_of(good) > 0) {
            let place = rect.cut_left(width, 0.0);
            if self.control(place, Control::put_back(good), &tr!("tray-take-back", good = good)).clicked() {
                taken_back = Some(good);
            }
            self.chosen_card(place, looks::good(good).0, cards.count_of(good));
        }
        taken_back
    }

    /// Draws the chosen cards side by side in `row`, as one control that fills `rect`. Returns the one that was tapped.
    fn crowded_tray(&mut self, rect: Rect, row: Rect, cards: Cards) -> Option<Good> {
        let kinds: Vec<_> = Good::SHOWN.into_iter().filter(|&good| cards.count_of(good) > 0).collect();
        let row = row.with_max_x(row.right().min(row.left() + 48.0 * kinds.len() as f32));
        for (good, place) in Self::stack_places(row, &kinds) {
            self.counted_good(place, good, cards.count_of(good));
        }
        let response = self.control(rect, Control::Tray, &tr!("tray-take-back-one-of", cards = cards));
        Self::good_under(&response, row, &kinds).or(kinds.last().copied()).filter(|_| response.clicked())
    }

    /// Returns which of `goods`, lying in `row`, is nearest to the finger or the mouse on one control for them all.
    pub fn good_under(response: &Response, row: Rect, goods: &[Good]) -> Option<Good> {
        let at = response.interact_pointer_pos().or(response.hover_pos())?;
        Self::stack_places(row, goods)
            .min_by_key(|(_, place)| (place.center().x - at.x).abs() as u32)
            .map(|near| near.0)
    }

    /// Draws a number and a good, side by side in the middle of `place`.
    pub fn counted_good(&mut self, place: Rect, good: Good, count: u8) {
        let digits = 9.0 * count.to_string().len() as f32;
        let side = (place.width() - digits).min(place.height()).clamp(10.0, 28.0);
        let mut place = place.at_most(vec2(digits + side + 1.0, side));
        self.lettering(place.cut_left(digits, 1.0).center(), Text::body(&count.to_string()).heavy());
        self.picture(square(place.center(), side), looks::good(good).0);
    }

    /// Draws all eight goods to pick from, which no phone has room for in one row: a tray and the commodities, over
    /// the resources.
    pub fn picker(
        &mut self,
        rect: Rect,
        tray: Tray,
        control: fn(Good) -> Control,
        name: fn(Good) -> String,
        stack: impl Fn(Good) -> Stack,
    ) -> Option<Picked> {
        let mut lower = rect;
        let mut upper = lower.cut_top((rect.height() - STACK_GAP) / 2.0, STACK_GAP);
        let hollow = upper.cut_left((rect.width() + STACK_GAP) * 0.4 - STACK_GAP, STACK_GAP);
        self.fill(hollow, RADIUS, RECESSED);
        let mut inside = hollow.shrink2(vec2(6.0, 2.0));
        self.text(inside.cut_top(21.0, 0.0), Text::body(tray.name).heavy());
        let taken_back = if tray.cards.is_empty() {
            self.text(inside, Text::caption(tray.when_empty).colour(SOFT_INK));
            None
        } else {
            self.within(self.screen(), tray.name).crowded_tray(hollow, inside, tray.cards)
        };
        let commodity = self.stacks(upper, COMMODITIES, control, name, &stack);
        let resource = self.stacks(lower, RESOURCES, control, name, &stack);
        commodity.or(resource).map(Picked::Stack).or(taken_back.map(Picked::Tray))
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
        let cards: Vec<_> = (Good::SHOWN.into_iter())
            .flat_map(|good| (0..cost.count_of(good)).rev().map(move |place| (good, place < missing.count_of(good))))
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

    /// Draws a single small card, face up or, with no good, face down.
    pub fn loose_card(&mut self, centre: Pos2, good: Option<Good>) {
        let rect = Rect::from_center_size(centre, vec2(30.0, 40.0));
        self.slab(rect, 6.0, CARD);
        let (picture, colour) = good.map_or((GoodArt::Any, theme::SHALLOWS), looks::good);
        self.fill(rect.shrink(2.0), 4.0, colour.lerp_to_gamma(WHITE, 0.3));
        self.picture(square(centre, 24.0), picture);
    }
}
