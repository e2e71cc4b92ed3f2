from django.contrib.auth import user_logged_in

from rooms.chat.events import message_posted
from rooms.core.signals import renaming
from rooms.moderation.naming import check_rename
from rooms.moderation.reports import report_if_threatening
from rooms.moderation.sanctions import check_after_login

# INSTALLED_APPS puts this after the receiver that merges the guest into the account.
user_logged_in.connect(check_after_login)
renaming.connect(check_rename)
message_posted.connect(report_if_threatening)
