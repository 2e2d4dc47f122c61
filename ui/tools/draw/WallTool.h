// Draws a run of walls: a click for each corner, and then a height for them all.
#pragma once

#include "ui/tools/draw/SketchTool.h"

namespace diorama {

class WallTool : public SketchTool {
public:
    explicit WallTool(Workspace& workspace) : SketchTool(workspace, WallSection().height) {}

    /// With nothing typed, Backspace takes back the last corner.
    void pressKey(const QKeyEvent& event) override;
    QString hint() const override;

protected:
    std::optional<Origin> originAt(const Pointer& pointer) override { return levelOriginAt(pointer); }
    void beginOutline() override;
    void aimOutline(const Pointer& pointer, glm::dvec2 spot) override;
    bool confirmOutline() override;
    QList<glm::dvec2> outline() const override;
    QList<TypedMeasures::Shown> measures() const override;
    std::optional<Add> edit(KeySource& freshKeys) const override;

private:
    glm::dvec2 nextCorner() const;
    std::optional<Add> wallsThrough(const QList<glm::dvec2>& corners, KeySource& freshKeys) const;

    QList<glm::dvec2> m_corners;
    glm::dvec2 m_aimed{0};
    /// Where the pointer aimed when the last corner was set, which differs from it if a length was typed.
    std::optional<glm::dvec2> m_confirmedAt;
};

} // namespace diorama
