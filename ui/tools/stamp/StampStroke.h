// Dragging a stamp: a copy in each cell that the pointer crosses, all on one level and in one step. A cell is
// as large as the copy's footprint, and one that holds a copy already is passed over.
#pragma once

#include "ui/tools/Gesture.h"
#include "ui/tools/stamp/Stamp.h"

#include <QSet>

namespace diorama {

inline constexpr qsizetype maxStrokeCopies = 1000;

class StampStroke : public Gesture {
public:
    struct Start {
        /// Of the copy in the first cell.
        Transform transform;
        QPointF pixel;
        /// The pointer slides at this height.
        double level = 0;
        /// Cells are whole steps, if it snaps.
        std::optional<double> step;
    };

    /// It keeps the references.
    StampStroke(Workspace& workspace, const Stamp& stamp, const Start& start);

    void move(const Pointer& pointer) override;
    void finish() override;
    void cancel() override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Bounds roomOf(const Transform& transform) const;
    bool isTaken(const Transform& transform) const;
    void lineUpWithNeighbour();
    /// In cells from the middle of the first one.
    std::optional<glm::dvec2> placeAt(QPointF pixel) const;
    void lay(glm::dvec2 place);

    Workspace& m_workspace;
    const Stamp& m_stamp;
    Start m_start;
    QList<Bounds> m_copies;
    /// Along X and Z, in metres.
    glm::dvec2 m_cell{1};
    /// From the pointer to the first cell, where that stands off from a wall.
    glm::dvec2 m_lead{0};
    glm::dvec2 m_last{0};
    QPointF m_cursor;
    QSet<std::pair<qint64, qint64>> m_crossed;
    QList<Stamp::Spot> m_spots;
    QList<NodeRef> m_ghosts;
    bool m_isFull = false;
};

} // namespace diorama
