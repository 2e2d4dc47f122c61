// One of a type's fields: a line with its name and its kind of value, which opens to show the rest.
#pragma once

#include "ui/commands/types/TypeEditing.h"

#include <QFrame>

class QComboBox;
class QFormLayout;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace diorama {

class MixedCheckBox;
class TextField;
class ValueEditor;

class FieldCard : public QFrame {
    Q_OBJECT

public:
    FieldCard(Workspace& workspace, Key type, QString id);

    struct Standing {
        bool isOpen = false;
        bool isFirst = false;
        bool isLast = false;
    };
    void present(const TypeField& field, Standing standing);

signals:
    /// As a row's.
    void edited();
    void openingAsked(bool isOpen);

private:
    QWidget* makeHead();
    QWidget* makeRange();
    QWidget* makeChoices();
    QWidget* makeChoiceLine(const QString& id);
    QWidget* makeButtons();
    void addSetting(const QString& label, QWidget* editor);
    TextField* makeText(const std::function<Result<>(const QString&)>& accept);
    void presentSettings(const TypeField& field);

    Result<> change(const FieldChange& change);
    void chooseValueType(ValueType type);
    Result<> setBound(std::optional<double> TypeField::*bound, const QString& typed);
    Result<> addChoice(const QString& name);

    Workspace& m_workspace;
    Key m_type;
    QString m_id;
    TypeField m_field;
    bool m_isOpen = false;
    /// Choice has been chosen, and is not stored until the first choice has its name, which becomes its id.
    bool m_awaitsChoice = false;

    QToolButton* m_opener = nullptr;
    TextField* m_name = nullptr;
    QComboBox* m_valueType = nullptr;
    QWidget* m_settings;
    QFormLayout* m_form;
    MixedCheckBox* m_isList;
    QWidget* m_choices = nullptr;
    QVBoxLayout* m_choiceLines = nullptr;
    TextField* m_choiceAdder = nullptr;
    QWidget* m_range = nullptr;
    TextField* m_minimum = nullptr;
    TextField* m_maximum = nullptr;
    ValueEditor* m_default = nullptr;
    TextField* m_help = nullptr;
    QToolButton* m_up = nullptr;
    QToolButton* m_down = nullptr;
    QLabel* m_remark;
};

} // namespace diorama
