// The user's own properties, a name and a value to a line. With several nodes it lists the names of them all.
// The values of a node's type are properties too, and are left to the ValuesRow.
#pragma once

#include "ui/panels/inspector/FieldRow.h"

class QVBoxLayout;

namespace diorama {

/// Further ones are kept, and not listed.
inline constexpr qsizetype maxListedProperties = 200;

class PropertiesRow : public FieldRow {
    Q_OBJECT

public:
    explicit PropertiesRow(Workspace& workspace);

private:
    using Entries = QList<Properties::Entry>;

    struct Line {
        QString name;
        QWidget* widget;
        TextField* nameField;
        TextField* valueField;
    };

    bool present(const Nodes& samples) override;
    Line makeLine(const QString& name);
    void keepLines(const QStringList& names);

    /// `alter` changes the property with that name, and no other.
    Result<> change(const QString& name, bool isRenaming, const std::function<void(Entries&)>& alter);
    /// Fails if a type has a field of that name, whose value only its own row may change.
    Result<> checkLoose(const QString& name) const;
    Result<> setValue(const QString& name, const QString& value);
    /// An empty name removes it.
    Result<> rename(const QString& name, const QString& newName);
    Result<> add(const QString& name);
    void focusValue(const QString& name);

    QVBoxLayout* m_column;
    QList<Line> m_lines;
    TextField* m_adder;
};

} // namespace diorama
