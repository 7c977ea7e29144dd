# Turns cargo-about's report into a {user, licence, text, source, folder} for each licence of each crate in $linked.

($linked | split("\n") | map(split(" ")[:2])) as $linked
| [
    .licenses[] as $licence | $licence.used_by[].crate
    | select(.source != null and ([.name, "v" + .version] | IN($linked[])))
    | {
        user: .name,
        licence: $licence.id,
        source: (.repository // "https://crates.io/crates/\(.name)"),
        folder: (.manifest_path | rtrimstr("/Cargo.toml")),
        text: (
          # The crates' copies differ in layout and appendix, and would each get a row.
          if $licence.id == "Apache-2.0" then $apache
          # cargo-about falls back on a template, which lacks the copyright line. Only the MPL needs none.
          elif $licence.source_path == null and $licence.id != "MPL-2.0" then
            error("\(.name) has no file that reads as \($licence.id). Add a `clarify` for it to about.toml.")
          else $licence.text end
        )
      }
  ]
| sort_by(.user, .licence)[]
