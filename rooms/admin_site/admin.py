"""Model admins for users, words, public evenings and the audit log. Other views are in `*_pages`."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from rooms.admin_site.forms import moderator
from rooms.moderation.models import AuditLogEntry, Word, reason_text
from rooms.public_evenings import hours
from rooms.public_evenings.models import RegularHour

admin.site.unregister(User)


@admin.register(User)
class SearchableUserAdmin(UserAdmin):  # type: ignore[type-arg]
    search_fields = [f"{field}__has_text" for field in UserAdmin.search_fields]


@admin.register(Word)
class WordAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["text", "scope"]
    search_fields = ["text__has_text"]

    def save_model(self, request: HttpRequest, obj: Word, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        before = f"{form.initial['text']} ({form.initial['scope']}) → " if change else ""
        AuditLogEntry.log(
            moderator(request), AuditLogEntry.What.WORD_SAVED, f"{before}{obj.text} ({obj.scope})"
        )

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        AuditLogEntry.log(
            moderator(request), AuditLogEntry.What.WORD_DELETED, ", ".join(word.text for word in queryset)
        )
        return super().log_deletions(request, queryset)


@admin.register(RegularHour)
class RegularHourAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "passen", "deals"]
    actions = None

    def has_module_permission(self, request: HttpRequest, obj: RegularHour | None = None) -> bool:
        return request.user.has_perm("moderation.run_tables")

    has_view_permission = has_add_permission = has_module_permission
    has_change_permission = has_delete_permission = has_module_permission

    def save_model(self, request: HttpRequest, obj: RegularHour, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        hours.follow_change(obj)
        AuditLogEntry.log(moderator(request), AuditLogEntry.What.HOUR_SAVED, obj)

    def delete_model(self, request: HttpRequest, obj: RegularHour) -> None:
        AuditLogEntry.log(moderator(request), AuditLogEntry.What.HOUR_DELETED, obj)
        hours.cancel(obj)


@admin.register(AuditLogEntry)
class AuditLogEntryAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["at", "by", "what", "about", "reason", "until"]
    fields = ["at", "by", "what", "about", "reason", "until"]
    list_display_links = None
    search_fields = ["by__has_text", "about__has_text", "note__has_text"]

    @admin.display(description=_("Reason"))
    def reason(self, entry: AuditLogEntry) -> str:
        return reason_text(entry.ground, entry.note)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: AuditLogEntry | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: AuditLogEntry | None = None) -> bool:
        return False
