//! Tells a JPEG that lacks only its end marker from one that lacks some of its picture.
//!
//! A JPEG does not say how long its compressed pixels are. They are a stream of Huffman codes, which describe blocks
//! of 8 by 8 pixels as 64 coefficients each. So this file steps through the codes, without working out any pixel, and
//! sees whether the stream lasts until the last block. An ordinary JPEG has one such stream, called a scan. A
//! progressive one has several, each with some of the coefficients or with one more bit of them. The format is ITU
//! T.81. A decoding library could give the same answer, but would make the app much larger.

const SEQUENTIAL_HEADERS: [u8; 2] = [0xc0, 0xc1];
const PROGRESSIVE_HEADER: u8 = 0xc2;
const HUFFMAN_TABLES: u8 = 0xc4;
const START_OF_SCAN: u8 = 0xda;
const RESTART_INTERVAL: u8 = 0xdd;

pub const START_MARKER: [u8; 2] = [0xff, 0xd8];
pub const END_MARKER: [u8; 2] = [0xff, 0xd9];

/// The side of a block, in pixels.
const BLOCK_SIDE: usize = 8;
const LAST_COEFFICIENT: u8 = 63;

/// Encoders write about ten scans. A file with thousands would take minutes to step through.
const MOST_SCANS: usize = 100;

/// Whether the file has its end marker. Segments are skipped whole, since a thumbnail inside one has a marker of its own.
pub fn has_end_marker(file: &[u8]) -> bool {
    let mut rest = file;
    while next_segment(&mut rest).is_some() {}
    rest.starts_with(&END_MARKER)
}

/// Whether the file holds every block of its picture, and stops where its end marker should be.
/// It is false for a picture of more than `most_pixels`, which would take too much memory to check.
pub fn lacks_only_end_marker(file: &[u8], most_pixels: u64) -> bool {
    // More than that is left over when a download has stopped in a file that was filled with zeros beforehand.
    after_last_block(file, most_pixels).is_some_and(|rest| rest.len() <= END_MARKER.len())
}

/// What follows the picture's last block, or `None` if the file ends or makes no sense before that.
fn after_last_block(file: &[u8], most_pixels: u64) -> Option<&[u8]> {
    let mut rest = file;
    let mut picture = None;
    let mut coding = Coding::default();
    let mut scans = 0;
    while scans < MOST_SCANS {
        let FileSegment { marker, body } = next_segment(&mut rest)?;
        if marker == PROGRESSIVE_HEADER || SEQUENTIAL_HEADERS.contains(&marker) {
            picture = Some(JpegPicture::from_header(body, marker == PROGRESSIVE_HEADER, most_pixels)?);
        } else if marker == HUFFMAN_TABLES {
            coding.add_tables(body)?;
        } else if marker == RESTART_INTERVAL {
            coding.restart_interval = u16::from_be_bytes(*body.first_chunk()?).into();
        } else if marker == START_OF_SCAN {
            let picture = picture.as_mut()?;
            rest = picture.skip_scan(body, rest, &coding)?;
            if picture.channels.iter().all(|channel| channel.finished == u64::MAX) {
                return Some(rest);
            }
            scans += 1;
        }
    }
    None
}

/// A part of the file that states its own length.
struct FileSegment<'file> {
    marker: u8,
    body: &'file [u8],
}

/// Moves `rest` past the next segment. With none left, `rest` stops at the end marker if there is one.
fn next_segment<'file>(rest: &mut &'file [u8]) -> Option<FileSegment<'file>> {
    while !rest.starts_with(&END_MARKER) {
        if let [0xff, marker @ (0xc0..=0xcf | 0xda..=0xfe), high, low, ..] = **rest {
            // The length counts its own two bytes, but not the marker's.
            let end = 2 + usize::from(u16::from_be_bytes([high, low])).max(2);
            let body = rest.get(4..end)?;
            *rest = &rest[end..];
            return Some(FileSegment { marker, body });
        }
        // Compressed pixels, padding, or a marker that has no segment.
        *rest = rest.get(1..)?;
    }
    None
}

/// How the scans that follow are compressed.
#[derive(Default)]
struct Coding<'file> {
    tables: Vec<HuffmanTable<'file>>,
    /// The number of block groups between two restart markers, or 0 if there are no such markers.
    restart_interval: usize,
}

/// The symbols that a scan's codes stand for.
struct HuffmanTable<'file> {
    /// The table's number, plus `AC_TABLE` if it is for a block's detail rather than its average.
    id: u8,
    /// How many codes there are of each length, from 1 to 16 bits.
    counts: &'file [u8],
    /// The symbols, in the order of their codes.
    symbols: &'file [u8],
}

const AC_TABLE: u8 = 0x10;

impl<'file> Coding<'file> {
    fn add_tables(&mut self, mut body: &'file [u8]) -> Option<()> {
        while let Some((&id, rest)) = body.split_first() {
            let (counts, rest) = rest.split_at_checked(16)?;
            let (symbols, rest) = rest.split_at_checked(counts.iter().copied().map(usize::from).sum())?;
            self.tables.retain(|table| table.id != id);
            self.tables.push(HuffmanTable { id, counts, symbols });
            body = rest;
        }
        Some(())
    }

    fn table(&self, id: u8) -> Option<&HuffmanTable<'file>> {
        self.tables.iter().find(|table| table.id == id)
    }
}

/// The picture's shape, and how much of it the scans have given so far.
struct JpegPicture {
    is_progressive: bool,
    /// The number of block groups in a scan of several channels. A group has some blocks of each channel.
    groups: usize,
    channels: Vec<Channel>,
}

/// The picture's brightness, or one of its colours.
struct Channel {
    id: u8,
    blocks_in_a_group: usize,
    /// The number of blocks in a scan of this channel alone.
    blocks: usize,
    /// A bit for each coefficient that has come at full precision.
    finished: u64,
    /// For each block of a progressive picture, a bit for each coefficient that is not zero.
    nonzero: Vec<u64>,
}

/// One channel's part in a scan.
struct ScanPart<'coding> {
    channel: usize,
    dc_table: Option<&'coding HuffmanTable<'coding>>,
    ac_table: Option<&'coding HuffmanTable<'coding>>,
}

impl JpegPicture {
    fn from_header(header: &[u8], is_progressive: bool, most_pixels: u64) -> Option<Self> {
        let (&[_precision, height_high, height_low, width_high, width_low, _count], listed) =
            header.split_first_chunk()?;
        let height = usize::from(u16::from_be_bytes([height_high, height_low]));
        let width = usize::from(u16::from_be_bytes([width_high, width_low]));
        let pixels = width as u64 * height as u64;
        if pixels == 0 || pixels > most_pixels || listed.len() > 4 * 3 {
            return None;
        }
        // A channel is listed as three bytes. The second says how many of its blocks go across and down a group.
        let across = |entry: &[u8]| usize::from(entry[1] >> 4).max(1);
        let down = |entry: &[u8]| usize::from(entry[1] & 15).max(1);
        let group_width = BLOCK_SIDE * listed.chunks_exact(3).map(across).max()?;
        let group_height = BLOCK_SIDE * listed.chunks_exact(3).map(down).max()?;
        let channel_of = |entry: &[u8]| Channel {
            id: entry[0],
            blocks_in_a_group: across(entry) * down(entry),
            blocks: (width * across(entry)).div_ceil(group_width) * (height * down(entry)).div_ceil(group_height),
            finished: 0,
            nonzero: vec![],
        };
        Some(Self {
            is_progressive,
            groups: width.div_ceil(group_width) * height.div_ceil(group_height),
            channels: listed.chunks_exact(3).map(channel_of).collect(),
        })
    }

    /// Steps through the scan at the start of `data`, and returns what follows it.
    fn skip_scan<'file>(&mut self, header: &[u8], data: &'file [u8], coding: &Coding) -> Option<&'file [u8]> {
        let (listed, &[first, last, precision]) = header.get(1..)?.split_last_chunk()?;
        let mut scan =
            JpegScan { bits: Bits::of(data), first: 0, last: LAST_COEFFICIENT, is_refining: false, idle_blocks: 0 };
        let mut has_last_bit = true;
        if self.is_progressive {
            scan.first = first.min(LAST_COEFFICIENT);
            scan.last = last.min(LAST_COEFFICIENT);
            scan.is_refining = precision >> 4 != 0;
            has_last_bit = precision.trailing_zeros() >= 4;
        }
        let mut parts = vec![];
        for entry in listed.chunks_exact(2).take(self.channels.len()) {
            parts.push(ScanPart {
                channel: self.channels.iter().position(|channel| channel.id == entry[0])?,
                dc_table: coding.table(entry[1] >> 4),
                ac_table: coding.table(AC_TABLE | (entry[1] & 15)),
            });
        }

        let is_one_channel = parts.len() == 1;
        let first_channel = &mut self.channels[parts.first()?.channel];
        let groups = if is_one_channel { first_channel.blocks } else { self.groups };
        if self.is_progressive && is_one_channel {
            first_channel.nonzero.resize(groups, 0);
        }
        for group in 0..groups {
            if group > 0 && group.checked_rem(coding.restart_interval) == Some(0) {
                scan.restart()?;
            }
            for part in &parts {
                let channel = &mut self.channels[part.channel];
                if is_one_channel {
                    scan.skip_block(part, channel.nonzero.get_mut(group).unwrap_or(&mut 0))?;
                } else {
                    for _ in 0..channel.blocks_in_a_group {
                        scan.skip_block(part, &mut 0)?;
                    }
                }
            }
        }
        if has_last_bit {
            for part in &parts {
                self.channels[part.channel].finished |= coefficients(scan.first, scan.last);
            }
        }
        Some(scan.bits.rest)
    }
}

/// A bit for each coefficient from `first` to `last`. `last` is at most 63.
fn coefficients(first: u8, last: u8) -> u64 {
    u64::MAX.checked_shl(first.into()).unwrap_or(0) & (u64::MAX >> (LAST_COEFFICIENT - last))
}

/// A scan that is being stepped through.
struct JpegScan<'file> {
    bits: Bits<'file>,
    /// The first and last of the coefficients that it gives. Number 0 is a block's average, and the rest its detail.
    first: u8,
    last: u8,
    /// Whether it adds a bit to coefficients that an earlier scan gave.
    is_refining: bool,
    /// How many blocks, from the current one on, have no further code.
    idle_blocks: u32,
}

impl JpegScan<'_> {
    fn restart(&mut self) -> Option<()> {
        let padding = self.bits.rest.iter().take_while(|&&byte| byte == 0xff).count();
        let [0xd0..=0xd7, rest @ ..] = &self.bits.rest[padding..] else { return None };
        self.bits = Bits::of(rest);
        self.idle_blocks = 0;
        Some(())
    }

    fn skip_block(&mut self, part: &ScanPart, nonzero: &mut u64) -> Option<()> {
        if self.first == 0 {
            let size = if self.is_refining { 1 } else { self.bits.symbol(part.dc_table?)? };
            self.bits.number(size)?;
        }
        if self.last > 0 {
            self.skip_detail(part.ac_table?, nonzero)?;
        }
        Some(())
    }

    /// Each code gives a run of zeros and the size of the coefficient after them, or ends a run of blocks.
    /// A coefficient that an earlier scan has made nonzero is no part of a run, and takes one bit as it is passed.
    fn skip_detail(&mut self, table: &HuffmanTable, nonzero: &mut u64) -> Option<()> {
        const LONGEST_RUN: u8 = 15;
        let mut at = self.first.max(1);
        while at <= self.last && self.idle_blocks == 0 {
            let symbol = self.bits.symbol(table)?;
            let mut zeros = symbol >> 4;
            let size = symbol & 15;
            if size == 0 && zeros < LONGEST_RUN {
                self.idle_blocks = (1 << zeros) + self.bits.number(zeros)?;
                break;
            }
            self.bits.number(size)?;
            while at <= self.last {
                let coefficient = 1 << at;
                at += 1;
                if *nonzero & coefficient != 0 {
                    self.bits.number(1)?;
                } else if zeros > 0 {
                    zeros -= 1;
                } else {
                    if size > 0 {
                        *nonzero |= coefficient;
                    }
                    break;
                }
            }
        }
        if self.idle_blocks > 0 {
            self.bits.number((*nonzero & coefficients(at, self.last)).count_ones() as u8)?;
            self.idle_blocks -= 1;
        }
        Some(())
    }
}

/// A scan's data, read a bit at a time. Each method gives `None` when the data has run out.
struct Bits<'file> {
    rest: &'file [u8],
    byte: u8,
    unread_in_byte: u8,
}

impl<'file> Bits<'file> {
    const fn of(data: &'file [u8]) -> Self {
        Self { rest: data, byte: 0, unread_in_byte: 0 }
    }

    /// Reads so many bits. Of more than 32, it returns the last 32.
    fn number(&mut self, count: u8) -> Option<u32> {
        let mut number = 0;
        for _ in 0..count {
            if self.unread_in_byte == 0 {
                (self.byte, self.rest) = match self.rest {
                    // In data, a zero follows each 0xff, to tell it from a marker.
                    [0xff, 0, rest @ ..] => (0xff, rest),
                    [] | [0xff, ..] => return None,
                    [byte, rest @ ..] => (*byte, rest),
                };
                self.unread_in_byte = 8;
            }
            self.unread_in_byte -= 1;
            number = (number << 1) | u32::from((self.byte >> self.unread_in_byte) & 1);
        }
        Some(number)
    }

    /// Reads one code. The codes of each length are consecutive numbers, which follow on from the shorter codes.
    fn symbol(&mut self, table: &HuffmanTable) -> Option<u8> {
        let mut place_in_length = 0;
        let mut shorter_codes = 0;
        for &count in table.counts {
            let count = usize::from(count);
            place_in_length = 2 * place_in_length + self.number(1)? as usize;
            if place_in_length < count {
                return table.symbols.get(shorter_codes + place_in_length).copied();
            }
            place_in_length -= count;
            shorter_codes += count;
        }
        None
    }
}
