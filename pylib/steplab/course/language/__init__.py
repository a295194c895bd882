"""The words of a course's pages and feedback, from gettext catalogues."""
