// Shows a model from the front beside a person, both to one scale, so that its size can be judged by eye.
#pragma once

#include "core/import/Conversion.h"
#include "ui/workspace/Figure.h"

#include <QImage>
#include <QWidget>

namespace diorama {

class FigureComparison : public QWidget {
    Q_OBJECT

public:
    /// In metres.
    static constexpr double figureHeight = usualFigureHeight;

    FigureComparison();

    /// Draws it, which blocks for a moment.
    void setModel(const ImportedFile& model);
    /// In place of a model.
    void setMessage(const QString& text);
    void setScale(double scale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A square around the model; null while there is a message.
    QImage m_picture;
    /// Of the model in that picture, at a scale of 1.
    QSizeF m_size;
    double m_scale = 1;
    QString m_message;
};

} // namespace diorama
