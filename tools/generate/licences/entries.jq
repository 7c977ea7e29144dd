# Turns a list of {user, licence, text, source} into one entry for each distinct text, in the order of first use.

def title:
  {
    "Apache-2.0": "Apache License 2.0",
    "BSD-2-Clause": "BSD 2-Clause License",
    "BSD-3-Clause": "BSD 3-Clause License",
    "ISC": "ISC License",
    "MIT": "MIT License",
    "MPL-2.0": "Mozilla Public License 2.0",
    "OFL-1.1": "SIL Open Font License 1.1",
    "Unicode-3.0": "Unicode License v3",
    "Zlib": "zlib License"
  }[.] // .;

# Drops the boxes and rules that only make sense in a fixed-width font.
def plain_line:
  (capture("^\\*(?<inside>.*)\\*$").inside // .)
  | [splits("\\s+") | select(. != "")] | join(" ")
  | if test("^[-=*]+$") then "" else . end;

# A short line of capitals at the top of a paragraph is its heading.
def without_wraps:
  if length > 1 and (.[0] | test("^[A-Z &]{1,30}$")) then .[0], (.[1:] | join(" ")) else join(" ") end;

def paragraphs:
  split("\n") | map(plain_line) | join("\n") | split("\n\n")
  | map(split("\n") | map(select(. != "")) | select(length > 0) | without_wraps);

# The MPL asks that whoever gets the app is told where the source is.
def sources:
  map(select(.licence == "MPL-2.0")) | group_by(.source)
  | map("The source code of \(map(.user) | unique | join(", ")) is at \(.[0].source)");

to_entries | map(.value + {order: .key})
| group_by(.text) | map(.[0].text |= paragraphs)
| group_by(.[0].text) | map(.[0][0].text as $text | add | sort_by(.order) | {uses: ., text: $text})
| sort_by(.uses[0].order)
| map({
    name: (.uses[0].licence | title),
    used_by: (.uses | unique_by(.user) | sort_by(.order) | map(.user) | join(", ")),
    text: ((.uses | sources) + .text | join("\n\n"))
  })
