// How one draw call is drawn: its shaders and the state that they run in.
#pragma once

#include <QtGlobal>

#include <compare>
#include <string>
#include <string_view>

namespace diorama::drawing {

/// Which faces are drawn. A mirror turns the outside's winding round, and a plane has no inside.
enum class Sides : quint8 { Outside, Mirrored, Both };

/// Hidden draws just where Tested does not. Written is tested too, and Replaced is written with no test.
enum class Depth : quint8 { Ignored, Tested, Hidden, Written, Replaced };

/// Colours are premultiplied. Veil is Over, but it only thins the target's alpha.
enum class Blend : quint8 { None, Over, Veil };

struct Style {
    /// Files in resources/shaders.
    std::string_view vertex;
    std::string_view fragment;
    Blend blend = Blend::None;
    Depth depth = Depth::Ignored;
    Sides sides = Sides::Both;
    /// A software renderer runs both sides of every branch, so what a shader can do without is left out.
    std::string defines;
    /// The vertex shader writes four clip distances. It is all or none, since Qt3D turns off no plane between
    /// two calls that both have some.
    bool isClipped = false;

    Style& define(std::string_view words, bool isWanted = true) {
        if (isWanted) {
            defines.append("#define ").append(words).append("\n");
        }
        return *this;
    }

    auto operator<=>(const Style&) const = default;
};

} // namespace diorama::drawing
