"""Takes finished matches from a device into My matches. See also static/js/offline/uploading.js."""
