# For the controls that controls.py finds.

# "X Y BUTTON": a click on the last of them or, if it is scrolled away, a turn of the wheel at its panel's edge.
def way_to_click:
    map(select(.role | IN("label", "frame", "dialog") | not)) | last // empty
    | (.y + .height / 2) as $middle
    | (.parents | map(select($middle < .y or $middle >= .y + .height)) | last) as $panel
    | if $panel then [$panel.x + 4, $panel.y + $panel.height / 2, if $middle < $panel.y then 4 else 5 end]
      else [.x + ([.width / 2, 40] | min), $middle, 1] end
    | map(floor) | join(" ");
