#include "core/assets/MeshAssembly.h"
#include "core/geometry/RayCast.h"
#include "tests/formats/Reading.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <cstdio>

namespace diorama::test {

// Hidden from the tests. tests/models/benchmark.py runs it.
TEST_CASE("the time that a click takes on a model", "[.pick]") {
    const StoredMesh stored{{}, {firstPart(readWell(qEnvironmentVariable("DIORAMA_MODEL")))}};
    QElapsedTimer clock;
    clock.start();
    const Mesh mesh = assemble(stored);
    const qint64 assembling = clock.elapsed();

    QRandomGenerator random(1);
    const auto inBounds = [&] {
        return mesh.bounds.min + mesh.bounds.size() * glm::dvec3(random.generateDouble(),
                                                                 random.generateDouble(),
                                                                 random.generateDouble());
    };
    std::vector<double> milliseconds;
    int hits = 0;
    for (int click = 0; click < 1000; ++click) {
        const glm::dvec3 eye = mesh.bounds.center() + glm::normalize(inBounds() - mesh.bounds.center()) *
                                                          glm::length(mesh.bounds.size());
        const Ray ray{eye, glm::normalize(inBounds() - eye)};
        // The best of three, to leave out the time that other programs get.
        double& best = milliseconds.emplace_back(INFINITY);
        for (int attempt = 0; attempt < 3; ++attempt) {
            clock.restart();
            hits += castRay(ray, mesh, glm::dmat4(1)) ? 1 : 0;
            best = std::min(best, double(clock.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(milliseconds);
    std::printf("ready to draw and pick in %lld ms; a click takes %.2f ms (median), %.2f ms (worst)\n",
                assembling, milliseconds[500], milliseconds.back());
    CHECK(hits > 100);
    CHECK(milliseconds.back() < 5);
}

} // namespace diorama::test
