// A drag for a tool that can as well be worked by two clicks. The tool keeps all the state, and goes on
// drawing and taking its keys.
#pragma once

#include "ui/tools/Tool.h"

#include <QKeyEvent>

#include <functional>

namespace diorama {

class ToolDrag : public Gesture {
public:
    /// The tool hears of each move by its `hover`.
    ToolDrag(Tool& tool, std::function<void()> finished, std::function<void()> cancelled)
        : m_tool(tool), m_finished(std::move(finished)), m_cancelled(std::move(cancelled)) {}

    void move(const Pointer& pointer) override { m_tool.hover(pointer); }
    void finish() override { m_finished(); }
    void cancel() override { m_cancelled(); }
    void handleKey(const QKeyEvent& event) override {
        if (event.type() == QEvent::KeyPress && m_tool.takesKey(event)) {
            m_tool.pressKey(event);
        }
    }
    void draw(Overlay& overlay) const override { m_tool.draw(overlay); }
    QString hint() const override { return m_tool.hint(); }
    Qt::CursorShape cursor() const override { return m_tool.cursor(); }

private:
    Tool& m_tool;
    std::function<void()> m_finished;
    std::function<void()> m_cancelled;
};

} // namespace diorama
