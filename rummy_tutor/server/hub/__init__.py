"""The class under a JupyterHub: its service, its configuration and each student's server."""

SERVICE_NAME = "rummy-tutor"
TEACHERS_GROUP = "teachers"
# Set only on a Hub that signs people in by the class's own list. The Hub and the service share it.
SECRET_VARIABLE = "RUMMY_TUTOR_SIGN_IN_SECRET"
# The comment on each system account that the Hub makes. No other account is ever handed out.
ACCOUNT_MARK = "Rummy Tutor"
