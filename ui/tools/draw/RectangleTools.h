// The tools whose outline is a rectangle: for a shape, a room, and an opening.
#pragma once

#include "ui/tools/draw/SketchTool.h"

namespace diorama {

class RectangleTool : public SketchTool {
public:
    using SketchTool::SketchTool;

protected:
    void beginOutline() override { m_corner = origin().spot; }
    void aimOutline(const Pointer& pointer, glm::dvec2 spot) override;
    bool confirmOutline() override { return hasArea(); }
    QList<glm::dvec2> outline() const override;
    QList<TypedMeasures::Shown> measures() const override;

    DrawnRectangle footprint() const;
    bool hasArea() const;
    void setCorner(glm::dvec2 corner) { m_corner = corner; }
    QString outlineHint() const;

private:
    glm::dvec2 m_corner{0};
};

class ShapeTool : public RectangleTool {
public:
    ShapeTool(Workspace& workspace, Kind kind)
        : RectangleTool(workspace, kind == Kind::Arch ? 2.5 : 1), m_kind(kind) {}

    /// R turns what has a front.
    bool takesKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    QString hint() const override;

protected:
    void beginOutline() override;
    bool mayGoBelow() const override { return true; }
    std::optional<Add> edit(KeySource& freshKeys) const override;

private:
    bool canTurn() const;

    Kind m_kind;
    int m_quarterTurns = 0;
};

class RoomTool : public RectangleTool {
public:
    explicit RoomTool(Workspace& workspace) : RectangleTool(workspace, WallSection().height) {}

    QString hint() const override;

protected:
    std::optional<Origin> originAt(const Pointer& pointer) override { return levelOriginAt(pointer); }
    QList<TypedMeasures::Shown> measures() const override;
    std::optional<Add> edit(KeySource& freshKeys) const override;
};

class OpeningTool : public RectangleTool {
public:
    explicit OpeningTool(Workspace& workspace) : RectangleTool(workspace, 1) {}

    QString hint() const override;

protected:
    std::optional<Origin> originAt(const Pointer& pointer) override;
    void aimOutline(const Pointer& pointer, glm::dvec2 spot) override;
    bool hasHeight() const override { return false; }
    std::optional<Add> edit(KeySource& freshKeys) const override;

private:
    /// The solid whose face lies against the far side of this one, behind the point.
    Key solidBehind(const Node& solid, const DrawingPlane& plane, glm::dvec3 point) const;

    Key m_solid = noKey;
    /// The wall of the room next door, which gets an opening too.
    Key m_behind = noKey;
};

} // namespace diorama
