//! The small network that looks along the top of a square. `tools/generate/reader` trains it, with the same measures.

use nalgebra::{DMatrix, DMatrixView};
use once_cell::sync::Lazy;

use super::flat::{Flat, MARGIN, SQUARE};

/// A gap, the ten digits and the four signs.
pub const CLASSES: usize = 15;
const WIDTH: usize = 96;
const HEIGHT: usize = 48;
/// How far above and before its square the strip begins.
const INSET: usize = 4;
const WEIGHTS: &[u8] = include_bytes!("weights.generated.bin");

/// Channels out, then the kernel, stride and padding, each down and across.
type Plan = (usize, [usize; 2], [usize; 2], [usize; 2]);

const PLANS: [Plan; 8] = [
    (24, [5, 5], [2, 2], [2, 2]),
    (40, [3, 3], [2, 2], [1, 1]),
    (48, [3, 3], [2, 1], [1, 1]),
    (64, [3, 3], [2, 1], [1, 1]),
    (112, [3, 3], [1, 1], [0, 1]),
    (112, [1, 5], [1, 1], [0, 2]),
    (112, [1, 3], [1, 1], [0, 1]),
    (2 * CLASSES, [1, 1], [1, 1], [0, 0]),
];

struct Layer {
    plan: Plan,
    /// A row for each channel out.
    weights: DMatrix<f32>,
    biases: Vec<f32>,
}

static LAYERS: Lazy<Vec<Layer>> = Lazy::new(|| {
    // The first line says that the file is generated.
    let (mut rest, mut channels) = (WEIGHTS.splitn(2, |&byte| byte == b'\n').last().unwrap_or_default(), 1);
    let layer = |plan: Plan| {
        let inputs = std::mem::replace(&mut channels, plan.0) * plan.1[0] * plan.1[1];
        let (own, later) = rest.split_at(plan.0 * (8 + inputs));
        rest = later;
        let byte = |channel: usize, index: usize| own[channel * (8 + inputs) + index];
        let float =
            |channel, start: usize| f32::from_le_bytes(std::array::from_fn(|index| byte(channel, start + index)));
        let weight = |channel, input| float(channel, 0) * f32::from(byte(channel, 8 + input) as i8);
        Layer {
            plan,
            weights: DMatrix::from_fn(plan.0, inputs, weight),
            biases: (0..plan.0).map(|channel| float(channel, 4)).collect(),
        }
    };
    PLANS.map(layer).into()
});

/// Which part of a square is looked at.
#[derive(Clone, Copy)]
pub struct Framing {
    /// How many times it is enlarged, across and down.
    pub zoom: [f32; 2],
    /// How much lower than usual it begins, in pixels.
    pub lower: f32,
}

impl Framing {
    /// As in training.
    pub const USUAL: Self = Self { zoom: [1.0, 1.0], lower: 0.0 };

    pub fn zoomed(self, [across, down]: [f32; 2]) -> Self {
        Self { zoom: [self.zoom[0] * across, self.zoom[1] * down], ..self }
    }
}

/// For each step along the top of a square, the chance of each class.
pub fn look(flat: &Flat, row: usize, column: usize, framing: Framing) -> Vec<[f32; CLASSES]> {
    let (left, top) = ((MARGIN + column * SQUARE - INSET) as f32, (MARGIN + row * SQUARE - INSET) as f32);
    let grey = |index: usize| {
        let x = left + (index % WIDTH) as f32 / framing.zoom[0];
        let y = top + framing.lower + (index / WIDTH) as f32 / framing.zoom[1];
        flat.grey_at(x, y)
    };
    let mut values = DMatrix::from_iterator(1, WIDTH * HEIGHT, (0..WIDTH * HEIGHT).map(grey));
    values.add_scalar_mut(-values.mean());
    values /= values.variance().sqrt() + 4.0;
    let mut shape = [HEIGHT, WIDTH];
    for (index, layer) in LAYERS.iter().enumerate() {
        (values, shape) = layer.apply(&values, shape, if index + 1 < PLANS.len() { 0.0 } else { f32::NEG_INFINITY });
    }
    let chances = |scores: &[f32]| {
        let highest = scores.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        let odds: [f32; CLASSES] = std::array::from_fn(|class| (scores[class] - highest).exp());
        let sum: f32 = odds.iter().sum();
        odds.map(|each| each / sum)
    };
    values.as_slice().chunks_exact(CLASSES).map(chances).collect()
}

impl Layer {
    /// `values` has a column for each place. Each place's surroundings are copied into one column, so that one product does the rest.
    fn apply(&self, values: &DMatrix<f32>, from: [usize; 2], floor: f32) -> (DMatrix<f32>, [usize; 2]) {
        let ((_, kernel, stride, padding), channels) = (self.plan, values.nrows());
        let to = [0, 1].map(|way| (from[way] + 2 * padding[way] - kernel[way]) / stride[way] + 1);
        let mut patches = vec![0.0; self.weights.ncols() * to[0] * to[1]];
        for (place, patch) in patches.chunks_exact_mut(self.weights.ncols()).enumerate() {
            let (top, left) = (place / to[1] * stride[0], place % to[1] * stride[1]);
            let (start, end) = (left.max(padding[1]), (left + kernel[1]).min(from[1] + padding[1]));
            for (down, line) in patch.chunks_exact_mut(kernel[1] * channels).enumerate() {
                if let Some(y) = (top + down).checked_sub(padding[0]).filter(|&y| y < from[0]) {
                    let source =
                        &values.as_slice()[(y * from[1] + start - padding[1]) * channels..][..(end - start) * channels];
                    line[(start - left) * channels..][..source.len()].copy_from_slice(source);
                }
            }
        }
        let mut result = &self.weights * DMatrixView::from_slice(&patches, self.weights.ncols(), to[0] * to[1]);
        for place in result.as_mut_slice().chunks_exact_mut(self.biases.len()) {
            place.iter_mut().zip(&self.biases).for_each(|(value, bias)| *value = (*value + bias).max(floor));
        }
        (result, to)
    }
}
