// Arranges the viewport, the panels and the menus around one Document.
#pragma once

#include "ui/tools/ToolController.h"
#include "ui/window/Alerts.h"
#include "ui/window/Offers.h"
#include "ui/window/commands/Opening.h"
#include "ui/window/commands/Saving.h"
#include "ui/window/document/Document.h"

#include <QMainWindow>

namespace diorama {

class Sidebars;
class Together;
class Transfers;
class Viewport;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Destination& destination, const QString& personName);
    ~MainWindow() override;

    Document& document() { return m_document; }
    Opening& opening() { return m_opening; }

    /// Opens the Join dialog with the link in it.
    void offerToJoin(const QString& link);

    /// For when nobody can be asked. Unsaved work is offered at the next start.
    void closeUnasked();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeStage();
    void addBars();
    void rememberSettings();
    void refresh();

    Document m_document;
    ToolController m_tools;
    Banners* m_banners;
    Viewport* m_viewport;
    Saving m_saving;
    Opening m_opening;
    Offers m_offers;
    Alerts m_alerts;
    Sidebars* m_sidebars;
    std::unique_ptr<Transfers> m_transfers;
    std::unique_ptr<Together> m_together;
    bool m_mayClose = false;
};

} // namespace diorama
