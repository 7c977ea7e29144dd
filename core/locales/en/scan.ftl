### Reading a puzzle from a picture.

picture_unread =
    { $reason ->
        [NotAPicture] That file is not a picture, or it is damaged or cut short.
        [TooManyPixels] The picture has more than 250 megapixels. Crop it, or save a smaller copy.
        [TooSmall] The picture is too small to show a puzzle. Choose a larger one.
        [GridTooLarge] The grid seems to be larger than 9×9, which is the largest that is played here.
        [CutOff] The grid seems to be cut off. Get all of it in the picture, with a little room on every side. If it came as a file, the file may be cut short.
        [Illegible] There is a grid, but no cages with clues that can be read. Move closer, find more light, and hold the phone still.
       *[NoGrid] No puzzle was found. Get the whole grid in the picture, with all four corners, and hold the page flat.
    }
picture_format_unknown = it is not a JPEG, PNG, WebP, GIF, TIFF, BMP or PNM picture. If it is a HEIC photo, a PDF or the like, open it in a viewer and export it as a JPEG or a PNG, or take a screenshot.
picture_needs_too_much_memory = the picture is too large to decode in this format. Crop it, or save it smaller or as a PNG.
no_camera = The camera cannot be used. Allow it in the phone’s settings, or take a photo with another app and choose that picture.
take_a_photo = Take a photo
take_a_photo_body = Of a newspaper or a book
choose_a_picture = Choose a picture
choose_a_picture_body = A photo, a scan or a screenshot

## Several puzzles in one picture

grids_title = Which puzzle?
grids_found = The picture has { $count } puzzles. They are listed from left to right, and from the top down.
other_grids_cut_off =
    { $count ->
        [one] One more grid is cut off, and was not read.
       *[other] { $count } more grids are cut off, and were not read.
    }
other_grids_too_large =
    { $count ->
        [one] One more grid seems to be larger than 9×9, and was not read.
       *[other] { $count } more grids seem to be larger than 9×9, and were not read.
    }
other_grids_illegible =
    { $count ->
        [one] One more grid could not be read. Try a closer picture of it.
       *[other] { $count } more grids could not be read. Try a closer picture of each.
    }
numbered_grid = Puzzle { $number }
needs_correcting = { dimensions }, which needs correcting

## What was read

scan_title = From your picture
edit = Edit
scan_sound = It has exactly one answer. We would call it { level_name }.
scan_unsound = As it was read, it has no answer.
scan_ambiguous = As it was read, it has several answers.
scan_uncounted = As it was read, its answers cannot be counted.
scan_changed = You have changed it. Check it to play.
scan_doubts =
    { $count ->
        [one] The marked cage may be misread. Compare it with the picture, and tap it below to correct it.
       *[other] The { $count } marked cages may be misread. Compare them with the picture, and tap one below to correct it.
    }
scan_hides_signs = Clues with no sign were taken as hiding it.
spoken_scan = The straightened picture, and the { spoken_dimensions } puzzle that was read in it, with { $cages } cages
clue_read_as = Read as { $clue }
clue_worked_out = Not read, but worked out as { $clue }
clue_changed_to = Changed to { $clue }
clue_not_read = Not read
doubtful_place =
    { $count ->
        [one] One square at row { $row }, column { $column }
       *[other] { $count } squares from row { $row }, column { $column }
    }
