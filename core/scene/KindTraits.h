// The columns of the table of kinds, which is in Kind.h.
#pragma once

#include <QtGlobal>

#include <initializer_list>
#include <string_view>

namespace diorama {

/// How the nodes of a kind are drawn, picked and exported.
enum class KindRole : quint8 {
    /// It has a place in the hierarchy, and only its children are drawn.
    Group,
    /// Its triangles come from a generator in core/geometry/shapes.
    Shape,
    /// Its triangles come from an asset.
    Mesh,
    /// Its triangles, and those of the generated nodes under it, come from core/evaluate/land.
    Land,
    /// It changes its terrain, and is not itself drawn, listed or exported.
    Stroke,
    /// It lights the scene, and is drawn and picked as a marker is.
    Light,
    /// It has no surface, so its icon is drawn and picked in its place.
    Marker,
    /// It is drawn as a pin with a card, and is never exported.
    Note,
    /// It is outside the hierarchy, and nothing draws it. Other nodes refer to it.
    Resource,
};

/// Fields that a kind has all of, or none of. The table in Field.cpp puts each field in one group.
enum class FieldGroup : quint8 {
    Name,
    /// What every node in the hierarchy has beside its transform: its parent, its properties, and so on.
    Placed,
    Transform,
    Color,
    Surface,
    Intensity,
    Range,
    Cone,
    Lens,
    Environment,
    Mesh,
    /// Which file it was imported from.
    Source,
    Note,
    /// Who made a model, and its licence.
    Credit,
    /// Which materials a shape or a model uses.
    MaterialUse,
    /// What a material has beside a colour and a surface.
    Material,
    Instance,
    Anchor,
    Size,
    Cut,
    Steps,
    Arch,
    OnGround,
    Terrain,
    Stroke,
    Path,
    Scatter,
    /// Which type it has.
    Typed,
    /// What a type has beside a name and a colour.
    Type,
    Collision,
    Volume,
    /// No kind has these. They are on nodes of the shown scene, or in overrides.
    Derived,
};

/// A set of them. The table of kinds is a constant, so a 65th group would not compile.
class FieldGroups {
public:
    constexpr FieldGroups(std::initializer_list<FieldGroup> groups) {
        for (FieldGroup group : groups) {
            m_bits |= bitOf(group);
        }
    }

    constexpr bool contains(FieldGroup group) const { return (m_bits & bitOf(group)) != 0; }

    constexpr FieldGroups with(FieldGroups more) const {
        more.m_bits |= m_bits;
        return more;
    }

private:
    static constexpr quint64 bitOf(FieldGroup group) { return quint64(1) << unsigned(group); }

    quint64 m_bits = 0;
};

/// The parts of the Add menu, from the top. None is for a kind that is made in another way, such as by
/// importing.
enum class AddSection : quint8 { None, Shapes, Lights, Others };

/// How the Add menu places a new node. By default it rests, unturned, on whatever is below it.
struct InitialPose {
    /// Of a node with no surface, in metres above what is below it.
    double height = 0;
    /// In degrees. At -90 it points straight down.
    float pitch = 0;
    /// Whether it is turned about the vertical to face the way that the view does.
    bool followsHeading = false;
};

struct KindTraits {
    /// As files and scripts spell it.
    std::string_view name;
    /// Not yet translated.
    const char* label = nullptr;
    KindRole role = KindRole::Group;
    FieldGroups fields{};
    /// A file in resources/icons, without its extension.
    const char* icon = nullptr;
    AddSection addSection = AddSection::None;
    InitialPose initialPose;
    /// The first version of the scene file that has the kind.
    int firstVersion = 1;
};

} // namespace diorama
