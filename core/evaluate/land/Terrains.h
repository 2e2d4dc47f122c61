// The terrains of a scene: their strokes, then the paths that level them, and then their chunks.
#pragma once

#include "core/evaluate/land/StrokeStack.h"
#include "core/geometry/terrain/Levelling.h"

#include <QMap>

namespace diorama {

/// Null if the picture is not at hand, or cannot be read. It may block while it reads.
using HeightPictureSource = std::function<std::shared_ptr<const HeightPicture>(const AssetName&)>;

/// Boxes in the world, of which only X and Z count.
using Regions = std::vector<Bounds>;
bool touches(const Regions& regions, const Bounds& box);

/// For each terrain that may have changed, its first child that may have.
using StaleTerrains = QHash<Key, qsizetype>;
inline constexpr qsizetype noChangedRow = std::numeric_limits<qsizetype>::max();

enum class GroundStage { Sculpted, Levelled };

/// It is cheap to copy. The copies share their tiles, so an Edit gets those that its preview made.
class Terrains {
public:
    /// These two return where the ground of their stage has changed. `sculpt` comes first.
    Regions sculpt(const Scene& scene, StaleTerrains stale, const HeightPictureSource& pictures);
    Regions level(const Scene& scene, const QMap<Key, RoadBed>& beds, bool areBedsNew, Scene& shown);

    QList<Key> keys() const { return m_states.keys(); }
    /// The height in the world of the ground straight above or below a point, and of several the nearest. A
    /// terrain that is tilted has none. One that is hidden has, so that hiding it moves nothing.
    std::optional<double> groundAt(glm::dvec3 point, GroundStage stage) const;

private:
    struct State {
        glm::dmat4 toWorld{1};
        glm::dmat4 fromWorld{1};
        bool isUpright = false;
        AssetName pictureName;
        std::shared_ptr<const HeightPicture> picture;
        StrokeStack strokes;
        /// Both have no tiles for a terrain that is past the limit.
        Ground sculpted;
        Ground levelled;
        LandProblem problem = LandProblem::None;

        bool isShown() const { return problem != LandProblem::TooManySamples; }
        const Ground& at(GroundStage stage) const {
            return stage == GroundStage::Sculpted ? sculpted : levelled;
        }
    };
    using StateRef = std::shared_ptr<const State>;

    QSet<Key> pastTheLimit(const Scene& scene) const;
    State sculpted(const Scene& scene, Key key, qsizetype firstChangedRow,
                   const HeightPictureSource& pictures) const;
    static void addDifferences(Regions& regions, const State* before, const State* after, GroundStage stage);
    static void show(Scene& shown, const Node& terrain, const State& state);

    QMap<Key, StateRef> m_states;
    /// As `level` last left them.
    QMap<Key, StateRef> m_levelled;
    QList<StateRef> m_upright;
    std::shared_ptr<TileCaches> m_caches = std::make_shared<TileCaches>();
};

} // namespace diorama
