// Stands at the end of a row whose field is overridden, in place of its reset button, and offers Revert and
// Apply to Prefab.
#pragma once

#include "ui/panels/inspector/InspectedNodes.h"

#include <QToolButton>

#include <functional>

namespace diorama {

class Workspace;

class OverrideMark : public QToolButton {
    Q_OBJECT

public:
    /// It colours the row's label too.
    OverrideMark(Workspace& workspace, Field field, QWidget& label, const QString& name);

    void setName(const QString& name);
    /// For a row that shows only some of the properties.
    void markOnly(std::function<bool(const QString& entry)> isShown) { m_isShown = std::move(isShown); }

    /// Returns whether it shows.
    bool follow(const InspectedNodes& subjects, bool isRowShown);

private:
    void openMenu();

    Workspace& m_workspace;
    Field m_field;
    QWidget& m_label;
    InspectedNodes m_subjects;
    std::function<bool(const QString&)> m_isShown;
};

} // namespace diorama
