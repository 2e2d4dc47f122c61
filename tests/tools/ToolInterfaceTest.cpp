// What the controller does for any tool, shown with one that only notes what it is told.
#include "tests/tools/Hand.h"
#include "ui/tools/Tool.h"
#include "ui/workspace/People.h"

namespace diorama::test {
namespace {

class NotingStroke : public Gesture {
public:
    explicit NotingStroke(QStringList& log) : m_log(log) {}

    void move(const Pointer& /*pointer*/) override {}
    void finish() override { m_log.append("stroke"); }
    void cancel() override { m_log.append("cancelled"); }
    QString hint() const override { return "Stroking"; }

private:
    QStringList& m_log;
};

class NotingTool : public Tool {
public:
    NotingTool(QStringList& log, bool hasDrags) : m_log(log), m_hasDrags(hasDrags) {}
    ~NotingTool() override { m_log.append("ended"); }

    void hover(const std::optional<Pointer>& /*pointer*/) override {}
    void click(const Pointer& /*press*/, bool /*isDouble*/) override { m_log.append("click"); }
    bool hasDrags() const override { return m_hasDrags; }
    std::unique_ptr<Gesture> beginDrag(const Pointer& /*press*/) override {
        return std::make_unique<NotingStroke>(m_log);
    }
    bool takesKey(const QKeyEvent& event) const override { return event.key() == Qt::Key_H; }
    void pressKey(const QKeyEvent& /*event*/) override { m_log.append("key"); }
    QString hint() const override { return "Noting"; }

private:
    QStringList& m_log;
    bool m_hasDrags;
};

} // namespace

TEST_CASE("a tool gets clicks, drags and its keys, while the camera still moves") {
    const bool hasDrags = GENERATE(false, true);
    QStringList log;
    Hand hand(crates());
    hand.workspace.selection().set({Key{1}});
    hand.tools.setTool(std::make_unique<NotingTool>(log, hasDrags));
    CHECK(hand.workspace.notices().hint() == "Noting");

    hand.click({100, 200});
    hand.drag({100, 200}, {200, 300});
    // Otherwise H would hide the selection.
    hand.tap(Qt::Key_H);
    const Viewpoint before = hand.camera().viewpoint();
    hand.drag({100, 200}, {200, 300}, Qt::MiddleButton);

    CHECK(log == QStringList{"click", hasDrags ? "stroke" : "click", "key"});
    CHECK(hand.camera().viewpoint() != before);
    CHECK(hand.workspace.selection().keys() == QList{Key{1}});
    CHECK(hand.workspace.scene().digest() == crates().digest());
}

TEST_CASE("any tool ends in the same ways, and its drag is cancelled first") {
    QStringList log;
    Hand hand(crates());
    int endings = 0;
    QObject::connect(&hand.tools, &ToolController::toolEnded, [&] { ++endings; });
    hand.tools.setTool(std::make_unique<NotingTool>(log, true));

    QStringList expected{"ended"};
    SECTION("by Escape") {
        hand.tap(Qt::Key_Escape);
    }
    SECTION("by a right click") {
        hand.click({100, 200}, Qt::RightButton);
    }
    SECTION("by choosing another in the toolbar") {
        hand.run("tool.rotate");
    }
    SECTION("when the window only watches, in the middle of a drag") {
        hand.press({100, 200});
        hand.moveTo({200, 300});
        hand.workspace.people().setWatching(true);
        expected.prepend("cancelled");
    }
    CHECK(log == expected);
    CHECK(endings == 1);
    CHECK(hand.workspace.notices().hint() != "Noting");
}

} // namespace diorama::test
