#include "core/geometry/solids/Face.h"

#include "core/base/Text.h"

namespace diorama {
namespace {

struct FaceNames {
    const char* name = nullptr;
    const char* label = nullptr;
};

// clang-format off
FaceNames namesOf(Face face) {
    switch (face) {
    case Face::Top:     return {"top", QT_TRANSLATE_NOOP("diorama::Face", "Top")};
    case Face::Bottom:  return {"bottom", QT_TRANSLATE_NOOP("diorama::Face", "Bottom")};
    case Face::Front:   return {"front", QT_TRANSLATE_NOOP("diorama::Face", "Front")};
    case Face::Back:    return {"back", QT_TRANSLATE_NOOP("diorama::Face", "Back")};
    case Face::Left:    return {"left", QT_TRANSLATE_NOOP("diorama::Face", "Left")};
    case Face::Right:   return {"right", QT_TRANSLATE_NOOP("diorama::Face", "Right")};
    case Face::Side:    return {"side", QT_TRANSLATE_NOOP("diorama::Face", "Side")};
    case Face::Slope:   return {"slope", QT_TRANSLATE_NOOP("diorama::Face", "Slope")};
    case Face::Treads:  return {"treads", QT_TRANSLATE_NOOP("diorama::Face", "Treads")};
    case Face::Risers:  return {"risers", QT_TRANSLATE_NOOP("diorama::Face", "Risers")};
    case Face::Inside:  return {"inside", QT_TRANSLATE_NOOP("diorama::Face", "Inside")};
    case Face::Surface: return {"surface", QT_TRANSLATE_NOOP("diorama::Face", "Surface")};
    case Face::Cut:     return {"cut", QT_TRANSLATE_NOOP("diorama::Face", "Cut surfaces")};
    }
    return {};
}
// clang-format on

} // namespace

QString nameOf(Face face) {
    return QString::fromLatin1(namesOf(face).name);
}

QString labelOf(Face face) {
    return QCoreApplication::translate("diorama::Face", namesOf(face).label);
}

QList<Face> facesOf(Kind shape) {
    using enum Face;
    switch (shape) {
    case Kind::Box:
        return {Top, Bottom, Front, Back, Left, Right};
    case Kind::Cylinder:
        return {Top, Bottom, Side};
    case Kind::Cone:
        return {Bottom, Side};
    case Kind::Wedge:
        return {Bottom, Back, Left, Right, Slope};
    case Kind::Stairs:
        return {Bottom, Back, Left, Right, Treads, Risers};
    case Kind::Arch:
        return {Top, Bottom, Front, Back, Left, Right, Inside};
    default:
        return {Surface};
    }
}

} // namespace diorama
