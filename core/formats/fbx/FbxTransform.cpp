#include "core/formats/fbx/FbxTransform.h"

#include "core/base/Text.h"
#include "core/formats/PackageBuilder.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama {
namespace {

glm::dmat4 fbxShift(glm::dvec3 offset) {
    return glm::translate(glm::dmat4(1), offset);
}

glm::dmat3 fbxStretch(glm::dvec3 scale) {
    return glm::scale(glm::dmat4(1), scale);
}

/// The first axis of the order turns first.
glm::dmat3 fbxRotation(glm::dvec3 degrees, double order = 0) {
    // The last is "spheric XYZ", which differs only in how it is animated.
    constexpr std::array<std::string_view, 7> orders{"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX", "XYZ"};
    glm::dmat4 rotation(1);
    for (const char letter : orders[size_t(clamped(order, 0, 6))]) {
        const int axis = letter - 'X';
        rotation = glm::rotate(glm::dmat4(1), glm::radians(degrees[axis]), glm::dmat3(1)[axis]) * rotation;
    }
    return rotation;
}

/// The order, the pre-rotation and the post-rotation count only while they are active, and the order applies
/// to neither of the two.
glm::dmat3 wholeFbxRotation(const FbxProperties& model) {
    const auto degrees = [&](std::string_view name) { return model.vector(name, glm::dvec3(0)); };
    if (model.number("RotationActive", 1) == 0 || model.number("RotationSpaceForLimitOnly", 0) != 0) {
        return fbxRotation(degrees("Lcl Rotation"));
    }
    return fbxRotation(degrees("PreRotation")) *
           fbxRotation(degrees("Lcl Rotation"), model.number("RotationOrder", 0)) *
           glm::transpose(fbxRotation(degrees("PostRotation")));
}

/// The values of `InheritType`.
enum FbxInheritance : quint8 {
    /// The parent's scale acts along the child's own axes.
    ScaleAlongOwnAxes,
    /// As in every other format.
    WholeMatrix,
    /// As the first, but without the parent's own scale: Maya's "segment scale compensate".
    WithoutParentScale,
};

} // namespace

FbxPose poseOfFbxModel(const FbxProperties& model, const FbxPose& parent) {
    const auto point = [&](std::string_view name) { return model.vector(name, glm::dvec3(0)); };
    const glm::dmat3 rotation = wholeFbxRotation(model);
    const glm::dvec3 scale = model.vector("Lcl Scaling", glm::dvec3(1));
    glm::dmat4 local = fbxShift(point("Lcl Translation") + point("RotationOffset") + point("RotationPivot")) *
                       glm::dmat4(rotation) *
                       fbxShift(point("ScalingOffset") + point("ScalingPivot") - point("RotationPivot")) *
                       glm::dmat4(fbxStretch(scale)) * fbxShift(-point("ScalingPivot"));

    const double inheritance = model.number("InheritType", ScaleAlongOwnAxes);
    const glm::dmat3 parentScale = glm::transpose(parent.worldRotation) * glm::dmat3(parent.world);
    if (inheritance != double{WholeMatrix} && std::isnormal(glm::determinant(parentScale))) {
        const glm::dvec3 undone =
            inheritance == double{WithoutParentScale} ? parent.localScale : glm::dvec3(1);
        const glm::dvec4 position = local[3];
        local = glm::dmat4(glm::inverse(parentScale) * rotation * parentScale * fbxStretch(scale / undone));
        local[3] = position;
    }
    return {local, parent.world * local, parent.worldRotation * rotation, scale};
}

glm::dmat4 geometricTransformOf(const FbxProperties& model) {
    return fbxShift(model.vector("GeometricTranslation", glm::dvec3(0))) *
           glm::dmat4(fbxRotation(model.vector("GeometricRotation", glm::dvec3(0))) *
                      fbxStretch(model.vector("GeometricScaling", glm::dvec3(1))));
}

glm::dmat3 spaceOfFbx(const FbxProperties& settings) {
    glm::dmat3 turn(0);
    int ours = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int theirs = int(clamped(settings.number(name, ours), 0, 2));
        turn[theirs][ours++] = settings.number(name + "Sign", 1) < 0 ? -1 : 1;
    }
    const double centimetres = settings.number("UnitScaleFactor", 1);
    if (glm::determinant(turn) == 0 || !std::isnormal(float(centimetres))) {
        giveUp(diorama::Text::tr("the unit or the axes that it states make no sense"));
    }
    return turn * (std::abs(centimetres) / 100);
}

} // namespace diorama
