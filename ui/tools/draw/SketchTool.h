// What the tools that draw blocks share: a start on some surface, an outline from there, and then a height.
// A drag, a click or Enter ends each of these phases, and the last one makes the step.
#pragma once

#include "core/authoring/blockout/Blocks.h"
#include "ui/tools/Tool.h"
#include "ui/tools/draw/FaceSnap.h"
#include "ui/tools/draw/Pull.h"
#include "ui/tools/draw/TypedMeasures.h"

namespace diorama {

class SketchTool : public Tool {
public:
    /// The height is what shows until the pointer asks for another.
    SketchTool(Workspace& workspace, double height) : m_workspace(workspace), m_usual{.height = height} {}

    void hover(const std::optional<Pointer>& pointer) override;
    void click(const Pointer& press, bool isDouble) override;
    bool hasDrags() const override { return true; }
    std::unique_ptr<Gesture> beginDrag(const Pointer& press) override;
    bool takesKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    void draw(Overlay& overlay) const override;

protected:
    enum class Phase { Start, Outline, Height };

    struct Origin {
        DrawingPlane plane;
        glm::dvec2 spot{0};
    };

    /// Where an outline would begin. By default that is on whatever is under the pointer.
    virtual std::optional<Origin> originAt(const Pointer& pointer);
    virtual void beginOutline() {}
    /// The pointer is at that spot of the plane, which is not snapped yet.
    virtual void aimOutline(const Pointer& pointer, glm::dvec2 spot) = 0;
    /// Returns whether the outline is complete.
    virtual bool confirmOutline() = 0;
    virtual QList<glm::dvec2> outline() const = 0;
    virtual bool hasHeight() const { return true; }
    virtual bool mayGoBelow() const { return false; }
    virtual QList<TypedMeasures::Shown> measures() const = 0;
    /// Nothing while the measures make nothing.
    virtual std::optional<Add> edit(KeySource& freshKeys) const = 0;

    /// On the level of what is under the pointer, even if that is a slope or the side of a wall.
    std::optional<Origin> levelOriginAt(const Pointer& pointer) const;
    /// Once the outline has begun.
    glm::dvec2 snapped(const Pointer& pointer, glm::dvec2 spot) const;
    void showPreview();
    QString heightHint() const;

    Workspace& workspace() const { return m_workspace; }
    Phase phase() const { return m_phase; }
    const Origin& origin() const { return m_origin; }
    TypedMeasures& typed() { return m_typed; }
    const TypedMeasures& typed() const { return m_typed; }
    WallSection section() const;

private:
    void aim(const Pointer& pointer);
    void aimHeight(const Pointer& pointer);
    void advance();
    void commit();
    void startOver();

    Workspace& m_workspace;
    Phase m_phase = Phase::Start;
    Origin m_origin;
    /// Whether there is anything under the pointer to start on.
    bool m_hasOrigin = false;
    std::optional<FaceSnap> m_snap;
    TypedMeasures m_typed;
    /// Those of the last thing drawn.
    WallSection m_usual;
    Pull m_pull;
    std::optional<double> m_pulled;
    QPointF m_cursor;
    QList<NodeRef> m_previewed;
};

} // namespace diorama
