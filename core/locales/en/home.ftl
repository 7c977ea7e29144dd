### Home, and the list of unfinished games.

level_summary =
    { $level ->
        [Easy] Small cages, first steps
        [Medium] Bigger cages. Notes help
        [Hard] Large cages, deep steps
        [Expert] The full grid. Bring your notes
       *[Master] Deep, with the hardest techniques
    }
spoken_level = { level_name }, { spoken_dimensions }. { level_summary }
welcome_title = New here?
welcome_body = Learn by playing, in two minutes.
welcome_button = Show me how
spoken_welcome = New here? Start the two-minute tutorial
# The spaces round "of" do not break, since large text would split the count.
squares_and_time = { $filled }{ "\u00A0" }of{ "\u00A0" }{ $squares } · { $time }
spoken_squares_and_time = { $filled } of { $squares } squares filled in { $time }
continue_from = Continue · { $progress }
spoken_unfinished = { $game }. Unfinished: { $progress }
spoken_continue = Continue { $game }. { $progress }
unfinished_title = Unfinished games
unfinished_more =
    { $count ->
        [one] { $count } more
       *[other] { $count } more
    }
