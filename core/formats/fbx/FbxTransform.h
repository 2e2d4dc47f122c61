// Where an FBX model stands, by the rules of Autodesk's FBX SDK. All is in the file's own space.
#pragma once

#include "core/formats/fbx/FbxDocument.h"

#include <glm/mat4x4.hpp>

namespace diorama {

struct FbxPose {
    glm::dmat4 local{1};
    glm::dmat4 world{1};
    /// These two are what a child needs if it does not simply inherit the world matrix.
    glm::dmat3 worldRotation{1};
    glm::dvec3 localScale{1};
};

FbxPose poseOfFbxModel(const FbxProperties& model, const FbxPose& parent);

/// It moves the model's own mesh, light or camera, and not its children. 3ds Max stores a moved pivot so.
glm::dmat4 geometricTransformOf(const FbxProperties& model);

/// From the unit and the axes that the file states, to ours.
glm::dmat3 spaceOfFbx(const FbxProperties& settings);

} // namespace diorama
