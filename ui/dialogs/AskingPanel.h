// What a guest sees in the Join dialog while a host decides.
#pragma once

#include <QWidget>

class QLabel;

namespace diorama {

class AskingPanel : public QWidget {
    Q_OBJECT

public:
    AskingPanel();

    /// The code is empty until the host has been reached.
    void showRequest(const QString& hostName, const QString& code);

private:
    QLabel* m_code;
    QLabel* m_text;
};

/// A code looks the same on both screens, and unlike anything that a stranger can type.
QLabel* codeLabel(const QString& code = {});

} // namespace diorama
