//! The small convolutional network that looks along the top of a square.
//!
//! It takes a strip of 96 by 48 pixels and never cuts it into characters. Its layers shrink the strip to a single row
//! of steps from left to right, and for each step it gives the chance of each class: a gap, a digit or a sign.
//! `decode.rs` turns those steps into texts. `tools/generate/reader` trains the network, and has the same dimensions.

use nalgebra::{DMatrix, DMatrixView};
use once_cell::sync::Lazy;

use super::straight_grid::{MARGIN, SQUARE, StraightGrid};

/// The classes are a gap, the ten digits and the four signs, in that order.
pub const CLASSES: usize = 15;
const STRIP: Extent = extent(48, 96);
/// How many pixels above and to the left of its square the strip begins.
const INSET: usize = 4;
/// This is added to the spread of the strip's greys before dividing by it, so that blank paper stays blank.
const NOISE_ALLOWANCE: f32 = 4.0;

/// A line that says that the file is generated, and then a record for each output channel of each layer. A record is a
/// scale and a bias, as little-endian floats, and then a signed byte for each weight, to be multiplied by the scale.
const WEIGHTS: &[u8] = include_bytes!("weights.generated.bin");
const FLOAT_BYTES: usize = 4;

/// The chance of each class at one step along the strip.
pub type ClassChances = [f32; CLASSES];

/// A count of pixels down and across.
#[derive(Clone, Copy)]
struct Extent {
    down: usize,
    across: usize,
}

const fn extent(down: usize, across: usize) -> Extent {
    Extent { down, across }
}

/// The dimensions of one convolution.
#[derive(Clone, Copy)]
struct LayerShape {
    /// The number of output channels.
    channels: usize,
    kernel: Extent,
    stride: Extent,
    padding: Extent,
}

/// The last layer gives two steps for each of its columns.
const LAYER_SHAPES: [LayerShape; 8] = [
    LayerShape { channels: 24, kernel: extent(5, 5), stride: extent(2, 2), padding: extent(2, 2) },
    LayerShape { channels: 40, kernel: extent(3, 3), stride: extent(2, 2), padding: extent(1, 1) },
    LayerShape { channels: 48, kernel: extent(3, 3), stride: extent(2, 1), padding: extent(1, 1) },
    LayerShape { channels: 64, kernel: extent(3, 3), stride: extent(2, 1), padding: extent(1, 1) },
    LayerShape { channels: 112, kernel: extent(3, 3), stride: extent(1, 1), padding: extent(0, 1) },
    LayerShape { channels: 112, kernel: extent(1, 5), stride: extent(1, 1), padding: extent(0, 2) },
    LayerShape { channels: 112, kernel: extent(1, 3), stride: extent(1, 1), padding: extent(0, 1) },
    LayerShape { channels: 2 * CLASSES, kernel: extent(1, 1), stride: extent(1, 1), padding: extent(0, 0) },
];

/// One convolution, with its trained weights.
struct ConvolutionLayer {
    shape: LayerShape,
    /// A row for each output channel.
    weights: DMatrix<f32>,
    biases: Vec<f32>,
}

static LAYERS: Lazy<Vec<ConvolutionLayer>> = Lazy::new(load_layers);

fn load_layers() -> Vec<ConvolutionLayer> {
    let mut unread = WEIGHTS.splitn(2, |&byte| byte == b'\n').last().unwrap_or_default();
    let mut input_channels = 1;
    let mut layers = vec![];
    for shape in LAYER_SHAPES {
        let inputs = input_channels * shape.kernel.down * shape.kernel.across;
        let record_length = 2 * FLOAT_BYTES + inputs;
        let (own, later) = unread.split_at(shape.channels * record_length);
        let records: Vec<&[u8]> = own.chunks_exact(record_length).collect();
        let weight = |channel: usize, input: usize| {
            let record = records[channel];
            float_at(record, 0) * f32::from(record[2 * FLOAT_BYTES + input] as i8)
        };
        layers.push(ConvolutionLayer {
            shape,
            weights: DMatrix::from_fn(shape.channels, inputs, weight),
            biases: records.iter().map(|record| float_at(record, FLOAT_BYTES)).collect(),
        });
        unread = later;
        input_channels = shape.channels;
    }
    layers
}

fn float_at(bytes: &[u8], start: usize) -> f32 {
    f32::from_le_bytes(std::array::from_fn(|index| bytes[start + index]))
}

/// Which part of a square is put in the strip.
#[derive(Clone, Copy)]
pub struct Framing {
    /// How many times the square is enlarged across.
    pub zoom_across: f32,
    /// How many times the square is enlarged down.
    pub zoom_down: f32,
    /// How many pixels lower than usual the strip begins.
    pub lower: f32,
}

impl Framing {
    /// The framing that the network is trained on.
    pub const USUAL: Self = Self { zoom_across: 1.0, zoom_down: 1.0, lower: 0.0 };

    pub const fn zoomed(self, across: f32, down: f32) -> Self {
        Self { zoom_across: self.zoom_across * across, zoom_down: self.zoom_down * down, ..self }
    }
}

/// The values between two layers.
struct Activations {
    /// A row for each channel, and a column for each pixel, row by row.
    values: DMatrix<f32>,
    extent: Extent,
}

/// Runs the network along the top of a square, and returns the chances at each step from left to right.
pub fn look_at(grid: &StraightGrid, row: usize, column: usize, framing: Framing) -> Vec<ClassChances> {
    let mut activations = strip_of(grid, row, column, framing);
    for (index, layer) in LAYERS.iter().enumerate() {
        // Every layer but the last is followed by a rectifier, which turns negative values to zero.
        let floor = if index + 1 < LAYERS.len() { 0.0 } else { f32::NEG_INFINITY };
        activations = layer.apply(&activations, floor);
    }
    activations.values.as_slice().chunks_exact(CLASSES).map(softmax).collect()
}

/// The network's input: the top of a square, with its greys scaled to a mean of 0 and a spread of about 1.
fn strip_of(grid: &StraightGrid, row: usize, column: usize, framing: Framing) -> Activations {
    let left = (MARGIN + column * SQUARE - INSET) as f32;
    let top = (MARGIN + row * SQUARE - INSET) as f32;
    let grey = |pixel: usize| {
        let x = left + (pixel % STRIP.across) as f32 / framing.zoom_across;
        let y = top + framing.lower + (pixel / STRIP.across) as f32 / framing.zoom_down;
        grid.grey_at(x, y)
    };
    let pixels = STRIP.across * STRIP.down;
    let mut values = DMatrix::from_iterator(1, pixels, (0..pixels).map(grey));
    values.add_scalar_mut(-values.mean());
    values /= values.variance().sqrt() + NOISE_ALLOWANCE;
    Activations { values, extent: STRIP }
}

/// Turns the scores of one step into chances that add up to 1.
fn softmax(scores: &[f32]) -> ClassChances {
    let highest = scores.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let odds: ClassChances = std::array::from_fn(|class| (scores[class] - highest).exp());
    let sum: f32 = odds.iter().sum();
    odds.map(|each| each / sum)
}

impl ConvolutionLayer {
    /// Convolves the input, adds the biases, and raises any value below `floor` to it.
    fn apply(&self, input: &Activations, floor: f32) -> Activations {
        let LayerShape { kernel, stride, padding, .. } = self.shape;
        let output = extent(
            (input.extent.down + 2 * padding.down - kernel.down) / stride.down + 1,
            (input.extent.across + 2 * padding.across - kernel.across) / stride.across + 1,
        );
        let patches = self.patches(input, output);
        let patches = DMatrixView::from_slice(&patches, self.weights.ncols(), output.down * output.across);
        let mut values = &self.weights * patches;
        for pixel in values.as_mut_slice().chunks_exact_mut(self.biases.len()) {
            for (value, bias) in pixel.iter_mut().zip(&self.biases) {
                *value = (*value + bias).max(floor);
            }
        }
        Activations { values, extent: output }
    }

    /// For each output pixel in turn, a copy of the inputs under its kernel, with zeros for the padding. One matrix
    /// product then does the whole convolution.
    fn patches(&self, input: &Activations, output: Extent) -> Vec<f32> {
        let LayerShape { kernel, stride, padding, .. } = self.shape;
        let channels = input.values.nrows();
        let patch_length = self.weights.ncols();
        let mut patches = vec![0.0; patch_length * output.down * output.across];
        for (pixel, patch) in patches.chunks_exact_mut(patch_length).enumerate() {
            // These count from the corner of the padding. The kernel covers real columns from `start` up to `end`.
            let top = pixel / output.across * stride.down;
            let left = pixel % output.across * stride.across;
            let start = left.max(padding.across);
            let end = (left + kernel.across).min(input.extent.across + padding.across);
            for (down, patch_row) in patch.chunks_exact_mut(kernel.across * channels).enumerate() {
                let y = top + down;
                if y < padding.down || y >= padding.down + input.extent.down {
                    continue;
                }
                let first_pixel = (y - padding.down) * input.extent.across + start - padding.across;
                let source = &input.values.as_slice()[first_pixel * channels..][..(end - start) * channels];
                patch_row[(start - left) * channels..][..source.len()].copy_from_slice(source);
            }
        }
        patches
    }
}
