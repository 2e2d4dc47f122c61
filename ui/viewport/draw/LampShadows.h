// The shadow maps of point and spot lamps. Each is drawn again only when its lamp moves, or something within
// its range changes. They pay no heed to the cut-away: a wall that is not shown still stops a lamp's light.
#pragma once

#include "ui/viewport/batching/LampMaps.h"
#include "ui/viewport/draw/ShapePass.h"

namespace diorama::drawing {

class LampShadows {
public:
    LampShadows(Engine& engine, GpuScene& gpuScene);

    /// Brings the maps of the lamps that have a row up to date, and sets what the shaders read of them.
    void prepare(const std::vector<Lamp>& lamps, glm::dvec3 origin, Uniforms& uniforms);
    /// In all, one for each lamp each time.
    qint64 mapsDrawn() const { return m_mapsDrawn; }

private:
    /// All of a shape, or of a terrain's chunk, that its shadow depends on.
    struct Caster {
        glm::mat3x4 rows;
        std::shared_ptr<const Mesh> mesh;
        /// Zero unless its materials let light through.
        quint64 lookRevision;
        size_t heightsHash = 0;

        bool operator==(const Caster&) const = default;
    };

    /// What a row holds.
    struct Row {
        glm::dvec3 position{0};
        float range = 0;
        std::bitset<cubeFaces> faces;
        std::vector<Caster> casters;
        /// Of the scene, when the casters were last compared.
        quint64 revision = 0;
    };

    /// Notes what the lamp's row should hold, and returns whether that differs from what it does.
    bool catchUp(const Lamp& lamp);
    std::vector<Caster> castersOf(const Lamp& lamp) const;
    void redraw(const std::vector<Lamp>& lamps, glm::dvec3 origin);

    GpuScene& m_gpuScene;
    ShapePass m_pass;
    /// As many as the texture has.
    std::vector<Row> m_rows;
    qint64 m_mapsDrawn = 0;
};

} // namespace diorama::drawing
