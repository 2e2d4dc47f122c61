// Measures from one point to another, by two clicks or a drag, or straight across a gap. What it has measured
// stays in the view while it is on.
#pragma once

#include "ui/tools/Tool.h"

#include <glm/vec3.hpp>

namespace diorama {

class Workspace;

class MeasureTool : public Tool {
public:
    explicit MeasureTool(Workspace& workspace) : m_workspace(workspace) {}

    void hover(const std::optional<Pointer>& pointer) override;
    void click(const Pointer& press, bool isDouble) override;
    bool hasDrags() const override { return true; }
    std::unique_ptr<Gesture> beginDrag(const Pointer& press) override;
    bool takesKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override;

private:
    struct Span {
        glm::dvec3 from{0};
        glm::dvec3 to{0};
    };

    void aim(const Pointer& pointer);
    glm::dvec3 pointAt(const Pointer& pointer) const;
    std::optional<Span> gapAt(QPointF pixel) const;
    void keep();
    void forgetStart();
    void drawSpan(Overlay& overlay, const Span& span, bool isDetailed) const;

    Workspace& m_workspace;
    QList<Span> m_kept;
    /// Of the measurement that is being made.
    std::optional<glm::dvec3> m_start;
    std::optional<int> m_axis;
    /// What a click would keep. Before it has a start, it is one point.
    std::optional<Span> m_aimed;
};

} // namespace diorama
