// Reads a file that a test has just made, and looks at what came of it.
#pragma once

#include "core/formats/Formats.h"
#include "tests/support/SampleModels.h"

namespace diorama::test {

inline Package readWell(const QString& path, const FormatOptions& options = {}) {
    Result<Package> package = readPackage(path, options);
    INFO((package ? "" : package.error().toStdString()));
    REQUIRE(package);
    return std::move(*package);
}

inline Package readWell(const Gltf& file) {
    return readWell(Folder().write("model.glb", file.binary()));
}

inline std::string errorOf(const QString& path) {
    const Result<Package> package = readPackage(path);
    return package ? "no error" : package.error().toStdString();
}

inline const Node& nodeNamed(const Scene& scene, const QString& name) {
    const Node* found = nullptr;
    for (const NodeRef& node : scene.nodes()) {
        found = node->name == name ? node.get() : found;
    }
    REQUIRE(found);
    return *found;
}

/// Of the first node that has a mesh.
inline StoredPart firstPart(Package package) {
    const StoredMesh* mesh = nullptr;
    package.forEachShown(
        [&](const Node& node, const glm::dmat4&) { mesh = mesh ? mesh : package.mesh(node); });
    REQUIRE(mesh);
    return mesh->parts.front();
}

inline bool mentions(const std::string& text, const std::string& part) {
    UNSCOPED_INFO(text);
    return text.find(part) != std::string::npos;
}

inline std::string noticesOf(const Package& package) {
    return package.notices.join(u'\n').toStdString();
}

} // namespace diorama::test
