// Meshes to walk among, with no scene. Walkers go along +X unless a test says otherwise.
#pragma once

#include "core/physics/Walker.h"
#include "tests/support/Catch.h"

#include <glm/ext/matrix_transform.hpp>

namespace diorama::test {

inline constexpr glm::dvec3 east(1, 0, 0);

inline Approx about(double metres, double margin = 0.003) {
    return Approx(metres).margin(margin);
}

inline glm::dmat4 spanning(glm::dvec3 from, glm::dvec3 to) {
    return glm::scale(glm::translate(glm::dmat4(1), (from + to) / 2.0), to - from);
}

struct Course {
    void add(const glm::dmat4& matrix, Kind kind = Kind::Box) {
        meshes.push_back({{std::shared_ptr<const Mesh>(), meshOf(kind)}, matrix});
    }

    void addBox(glm::dvec3 from, glm::dvec3 to) { add(spanning(from, to)); }

    /// From x = 1 on, with a long landing.
    void addStairs(int steps, double riser, double tread) {
        for (int step = 0; step < steps; ++step) {
            addBox({1 + step * tread, step * riser, -2}, {100, (step + 1) * riser, 2});
        }
    }

    /// A sheet that rises from x = 1 to a long landing.
    void addRamp(double degrees, double height) {
        const double top = 1 + height / std::tan(glm::radians(degrees));
        addTriangles(
            {{1, 0, -2}, {1, 0, 2}, {top, height, 2}, {1, 0, -2}, {top, height, 2}, {top, height, -2}});
        addBox({top, 0, -2}, {100, height, 2});
    }

    /// In a wall from x = 1 to 1.2.
    void addDoor(double width, double height) {
        addBox({1, 0, -50}, {1.2, 5, -width / 2});
        addBox({1, 0, width / 2}, {1.2, 5, 50});
        addBox({1, height, -width / 2}, {1.2, 5, width / 2});
    }

    void addTriangles(const std::vector<glm::dvec3>& corners) {
        Mesh mesh;
        for (glm::dvec3 corner : corners) {
            mesh.indices.push_back(quint32(mesh.vertices.size()));
            mesh.vertices.push_back({corner, {}, {}});
            mesh.bounds.include(corner);
        }
        mesh.tree = TriangleTree(mesh);
        meshes.push_back({std::make_shared<const Mesh>(std::move(mesh))});
    }

    Walker walkerAt(glm::dvec3 start = glm::dvec3(0), const Body& body = {}) const {
        return {body, [this](const Bounds&) { return meshes; }, start};
    }

    std::vector<PlacedMesh> meshes;
};

inline void go(Walker& walker, const Steering& steering, double seconds, int framesPerSecond = 60) {
    for (long frame = 0; frame < std::lround(seconds * framesPerSecond); ++frame) {
        walker.advance(steering, 1.0 / framesPerSecond);
    }
}

} // namespace diorama::test
