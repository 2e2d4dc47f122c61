# For the answers of `diorama-cli peer`.

def named($name): [.nodes[] | select(.name == $name)];
def the($name): named($name) | select(length == 1)[0];
def all_of($kind): [.nodes[] | select(.kind == $kind)];
def near($wanted): [., $wanted] | transpose | all(.[0] - .[1] | fabs < 0.01);

def gaze($name): .people[] | select(.name == $name).gaze;

def plus($other): [., $other] | transpose | map(add);
def times($factor): map(. * $factor);
def cross($b): [.[1] * $b[2] - .[2] * $b[1], .[2] * $b[0] - .[0] * $b[2], .[0] * $b[1] - .[1] * $b[0]];

# Turns a vector back by a quaternion.
def unturned($q):
    . as $vector | ($q[:3] | times(-1)) as $axis | ($axis | cross($vector) | times(2)) as $twice
    | plus($twice | times($q[3])) | plus($axis | cross($twice));

def eye: . as $gaze | [0, 0, .distance] | unturned($gaze.rotation | .[3] *= -1) | plus($gaze.target);

# Where on the screen a gaze shows a spot, in a viewport that has x, y, width and height.
def pixel($spot; $viewport):
    . as $gaze
    | ($spot | plus($gaze.target | times(-1)) | unturned($gaze.rotation)) as [$right, $up, $back]
    | ($gaze.distance - (if $gaze.orthographic then 0 else $back end)) as $depth
    | ($viewport.height / 2 / $depth / ($gaze.fieldOfView * (1 | atan) / 90 | tan)) as $scale
    | [$viewport.width / 2 + $right * $scale, $viewport.height / 2 - $up * $scale]
    | if $depth <= 0 or min < 0 or .[0] >= $viewport.width or .[1] >= $viewport.height
      then error("\($spot) is out of view") else plus([$viewport.x, $viewport.y]) | map(round) end;

def degrees: . * 45 / (1 | atan);

# The heading and the pitch of a gaze.
def angles:
    .rotation as $q | ([1, 0, 0] | unturned($q)) as $x | ([0, 1, 0] | unturned($q)) as $y | ([0, 0, 1] | unturned($q)) as $z
    | [atan2(-$z[0]; $x[0]), atan2(-$y[2]; $y[1])] | map(degrees);
