#include "ui/dialogs/ProxyLoginDialog.h"

#include "core/base/Text.h"
#include "core/net/Proxies.h"
#include "ui/dialogs/DialogFrame.h"

#include <QFormLayout>
#include <QLineEdit>

namespace diorama {
namespace {

void askForProxyLogin(QWidget* parent, const QString& proxy, const std::function<void()>& retry) {
    auto* dialog = new DialogFrame(
        Text::tr("Sign In to the Proxy"),
        Text::tr(
            "Your network's proxy, %1, asks who you are. The password is forgotten when you quit Diorama.")
            .arg(proxy),
        parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* user = new QLineEdit;
    auto* password = new QLineEdit;
    password->setEchoMode(QLineEdit::Password);
    QFormLayout* form = dialog->addForm();
    form->addRow(Text::tr("User name"), user);
    form->addRow(Text::tr("Password"), password);
    dialog->addCancelAnd(Text::tr("Sign In"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        setProxyLogin(proxy, user->text().trimmed(), password->text());
        retry();
    });
    dialog->open();
    user->setFocus();
}

} // namespace

QList<Choice> proxyLoginChoices(QWidget* parent, const std::function<void()>& retry) {
    const QString proxy = proxyAskingForLogin();
    if (proxy.isEmpty()) {
        return {};
    }
    return {{Text::tr("Sign In…"), [=] { askForProxyLogin(parent, proxy, retry); }}};
}

} // namespace diorama
