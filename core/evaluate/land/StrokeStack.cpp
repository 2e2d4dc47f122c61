#include "core/evaluate/land/StrokeStack.h"

namespace diorama {
namespace {

/// The start, and the last two multiples of each of these.
bool isCheckpoint(qsizetype row, qsizetype rows) {
    return row == 0 || std::ranges::any_of(std::array<qsizetype, 3>{1, 12, 144}, [&](qsizetype every) {
               return row % every == 0 && row > rows - 2 * every;
           });
}

class StrokeReplay {
public:
    StrokeReplay(const TerrainGrid& grid, const Sculpted& start)
        : m_grid(grid), m_heights(grid, start.heights),
          m_paint(grid, start.paint), m_tally{start.rows, {}, {}, start.paints, start.work, start.problem} {}

    qsizetype rows() const { return m_tally.rows; }
    void begin(const TerrainBase& base) { addBase(m_heights, base); }

    void take(const Node& child) {
        ++m_tally.rows;
        if (child.kind != Kind::Stroke || !child.get<bool>(Field::Visible)) {
            return;
        }
        const Stroke stroke = strokeOf(child);
        const double work = workOf(stroke, m_grid);
        if (m_tally.work + work > maxStrokeWork) {
            m_tally.problem = LandProblem::TooMuchWork;
            return;
        }
        m_tally.work += work;
        stroke.brush == Brush::Paint ? paint(stroke, child.get<Key>(Field::Material))
                                     : addStroke(m_heights, stroke, m_grid);
    }

    /// It has its tiles after `run`.
    std::shared_ptr<const Sculpted> checkpoint() {
        const auto kept = std::make_shared<Sculpted>(m_tally);
        m_heights.keepIn(kept->heights);
        m_paint.keepIn(kept->paint);
        return kept;
    }

    void run(TileCaches& caches) {
        m_heights.run(caches.heights);
        m_paint.run(caches.paint);
    }

private:
    void paint(const Stroke& stroke, Key material) {
        QList<Key>& paints = m_tally.paints;
        if (material != noKey && !paints.contains(material)) {
            if (size_t(paints.size()) == maxPaints) {
                m_tally.problem = LandProblem::TooManyPaints;
                return;
            }
            paints.append(material);
        }
        addStroke(m_paint, stroke, m_grid,
                  material == noKey ? std::optional<size_t>() : size_t(paints.indexOf(material)));
    }

    TerrainGrid m_grid;
    TileReplay<HeightTile> m_heights;
    TileReplay<PaintTile> m_paint;
    /// With no tiles.
    Sculpted m_tally;
};

} // namespace

Stroke strokeOf(const Node& node) {
    const std::span<const FieldChoice> brushes = choicesOf(Field::Brush);
    const std::string name = node.get<QString>(Field::Brush).toStdString();
    return {Brush(std::ranges::find(brushes, std::string_view(name), &FieldChoice::name) - brushes.begin()),
            node.get<float>(Field::Radius), node.get<float>(Field::Strength), node.get<float>(Field::Level),
            node.get<Points>(Field::Points)};
}

void StrokeStack::follow(const Scene& scene, Key terrain, const TerrainBase& base, qsizetype firstChangedRow,
                         TileCaches& caches) {
    // Their tiles must outlive the replay, which takes from them what the change does not touch.
    const auto old = m_checkpoints;
    const qsizetype rows = scene.childCount(terrain);
    const bool hasNewBase = std::exchange(m_base, base.digest()) != base.digest();
    std::erase_if(m_checkpoints, [&](const auto& kept) {
        return hasNewBase || kept->rows > std::min(firstChangedRow, rows);
    });

    const Sculpted blank{0, {base.grid.tiles()}, {base.grid.tiles()}};
    StrokeReplay replay(base.grid, m_checkpoints.empty() ? blank : result());
    if (m_checkpoints.empty()) {
        replay.begin(base);
        m_checkpoints.push_back(replay.checkpoint());
    }
    while (replay.rows() < rows) {
        replay.take(*scene.find(scene.childAt(terrain, replay.rows())));
        if (isCheckpoint(replay.rows(), rows)) {
            m_checkpoints.push_back(replay.checkpoint());
        }
    }
    replay.run(caches);
    std::erase_if(m_checkpoints, [&](const auto& kept) { return !isCheckpoint(kept->rows, rows); });
}

} // namespace diorama
