// What this window compares the present scene with, for the Changes panel and for the marks in the viewport.
#pragma once

#include "core/evaluate/Evaluator.h"
#include "ui/workspace/past/Authorship.h"
#include "ui/workspace/past/ChangeMarks.h"
#include "ui/workspace/past/Departure.h"

#include <QTimer>

namespace diorama {

class Workspace;

class Comparison : public QObject {
    Q_OBJECT

public:
    enum class Base { Saved, Left, Step };

    explicit Comparison(Workspace& workspace);

    Base base() const { return m_base; }
    const Scene& scene() const { return m_earlier.scene; }
    /// `Since the last save`. Plain text.
    QString title() const;

    /// These two only say what there is to compare with. The saved scene is empty at first.
    void setSaved(const Scene& saved);
    void setLeft(const EarlierScene& left);
    bool hasLeft() const { return m_left.has_value(); }

    void compareWithSaved();
    void compareWithLeft();
    void compareWith(StepId step);

    /// As of the Model's present step. Empty if the scene that is compared with is that of no step.
    const Authorship& authorship();

    bool isMarked() const { return m_isMarked; }
    void setMarked(bool isMarked);
    /// They follow the scene after a moment, and are empty while the window looks at an earlier step.
    const ChangeMarks& marks() const { return m_marks; }

signals:
    /// What it compares with, or whether that is marked.
    void changed();
    void sceneChanged();
    void marksChanged();

private:
    void use(Base base, const EarlierScene& earlier);
    void requestMarks();
    void updateMarks();

    Workspace& m_workspace;
    Base m_base = Base::Saved;
    EarlierScene m_earlier;
    /// Whether `m_earlier.step` is known; nothing until the history has been searched for the saved scene.
    std::optional<bool> m_hasStep;
    QString m_stepName;
    Scene m_saved;
    std::optional<EarlierScene> m_left;
    Authorship m_authorship;

    bool m_isMarked = false;
    ChangeMarks m_marks;
    std::optional<Evaluator> m_evaluated;
    QTimer m_timer;
};

} // namespace diorama
