// Strips above the viewport, for what stays true until someone deals with it. They never take the keyboard.
#pragma once

#include "ui/dialogs/Choice.h"

#include <QMap>
#include <QWidget>

#include <optional>

class QBoxLayout;

namespace diorama {

struct Banner {
    enum class Tone { Offer, Warning };

    Tone tone = Tone::Offer;
    /// Plain.
    QString text;
    QList<Choice> choices;
};

class Banners : public QWidget {
    Q_OBJECT

public:
    explicit Banners(QWidget* parent = nullptr);

    /// Shows, replaces or removes the one with this name, which is also its widget's. One whose text is the
    /// same keeps the choices that it has.
    void set(const QString& name, const std::optional<Banner>& banner);

private:
    struct Shown {
        QString text;
        QWidget* strip = nullptr;
    };

    QBoxLayout* m_column;
    QMap<QString, Shown> m_shown;
};

} // namespace diorama
