#include "ui/workspace/past/Comparison.h"

#include "ui/workspace/People.h"
#include "ui/workspace/Steps.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/PastView.h"

#include <QElapsedTimer>

namespace diorama {
namespace {

constexpr int shortestMarkingRest = 50;

/// By name, so that their colours stay while the marks change.
QList<Person> authorsOfMarks(const ChangeMarks& marks) {
    QList<Person> authors;
    for (const Person& author : marks.tinted.values() + marks.ghostAuthors.values()) {
        if (!authors.contains(author)) {
            authors.append(author);
        }
    }
    std::ranges::sort(authors, {}, [](const Person& author) { return std::pair(author.name, author.id); });
    return authors;
}

} // namespace

Comparison::Comparison(Workspace& workspace) : m_workspace(workspace) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(shortestMarkingRest);
    m_timer.callOnTimeout(this, &Comparison::updateMarks);
    connect(&workspace, &Workspace::changed, this, &Comparison::requestMarks);
    connect(&workspace.pastView(), &PastView::changed, this, &Comparison::requestMarks);
    connect(&workspace.previews(), &Previews::openedChanged, this, &Comparison::requestMarks);
    connect(&workspace, &Workspace::modelSwapped, this, [this] {
        m_left.reset();
        setMarked(false);
        compareWithSaved();
    });
}

QString Comparison::title() const {
    switch (m_base) {
    case Base::Saved:
        return tr("Since the last save");
    case Base::Left:
        return m_earlier.isExact ? tr("Since you left") : tr("Since the oldest step that is kept");
    case Base::Step:
        break;
    }
    return m_earlier.step.isNull() ? tr("Since the start") : tr("Since “%1”").arg(m_stepName);
}

void Comparison::setSaved(const Scene& saved) {
    m_saved = saved;
    if (m_base == Base::Saved) {
        compareWithSaved();
    }
}

void Comparison::setLeft(const EarlierScene& left) {
    m_left = left;
    if (m_base == Base::Left) {
        compareWithLeft();
    }
}

void Comparison::compareWithSaved() {
    use(Base::Saved, {m_saved, {}});
}

void Comparison::compareWithLeft() {
    if (m_left) {
        use(Base::Left, *m_left);
    }
}

void Comparison::compareWith(StepId step) {
    const Result<Scene> scene = m_workspace.model().sceneAt(step);
    if (!scene) {
        m_workspace.notices().post({PastView::tr("That step cannot be shown: %1.").arg(scene.error())});
        return;
    }
    if (const History::Entry* entry = m_workspace.model().history.find(step)) {
        m_stepName =
            (entry->checkpoint.isEmpty() ? shortLabel(*entry->step) : entry->checkpoint).simplified();
    }
    use(Base::Step, {*scene, step});
}

const Authorship& Comparison::authorship() {
    const History& history = m_workspace.model().history;
    if (!m_hasStep) {
        const std::optional<StepId> step = history.stepWithScene(m_earlier.scene.digest());
        m_hasStep = step.has_value();
        m_earlier.step = step.value_or(StepId());
    }
    if (*m_hasStep) {
        m_authorship.follow(history, m_earlier.step);
    }
    return m_authorship;
}

void Comparison::setMarked(bool isMarked) {
    if (std::exchange(m_isMarked, isMarked) != isMarked) {
        updateMarks();
        emit changed();
    }
}

void Comparison::use(Base base, const EarlierScene& earlier) {
    m_base = base;
    m_earlier = earlier;
    m_hasStep = base == Base::Saved ? std::nullopt : std::optional(true);
    m_authorship = {};
    m_evaluated.reset();
    requestMarks();
    emit sceneChanged();
    emit changed();
}

void Comparison::requestMarks() {
    if (m_isMarked && !m_timer.isActive()) {
        m_timer.start();
    }
}

void Comparison::updateMarks() {
    QElapsedTimer clock;
    clock.start();
    m_timer.stop();
    m_marks = {};
    if (!m_isMarked) {
        m_evaluated.reset();
    } else if (!m_workspace.pastView().isShowing()) {
        const Evaluator& present = m_workspace.evaluated();
        if (!m_evaluated || m_evaluated->opened() != present.opened()) {
            m_evaluated = present;
            m_evaluated->follow(m_earlier.scene);
        }
        const Authorship& authors = authorship();
        m_marks = marksBetween(m_evaluated->shown(), present.shown(), [&](Key key) {
            const QList<Person> people = authors.of(key);
            return people.isEmpty() ? std::nullopt : std::optional(people.first());
        });
    }
    m_workspace.people().setMarkedAuthors(authorsOfMarks(m_marks));
    // However much has changed, most of the time is left for one's own work.
    m_timer.setInterval(std::max(shortestMarkingRest, int(8 * clock.elapsed())));
    emit marksChanged();
}

} // namespace diorama
