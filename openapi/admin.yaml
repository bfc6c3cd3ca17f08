openapi: 3.1.0
info:
  title: Guildhall admin
  version: 1.0.0
paths:
  /releases:
    $ref: "releases.yaml#/paths/~1releases"
  /releases/{remote}/promote:
    $ref: "releases.yaml#/paths/~1releases~1{remote}~1promote"
  /releases/{remote}/rollback:
    $ref: "releases.yaml#/paths/~1releases~1{remote}~1rollback"
  /releases/{remote}/unpin:
    $ref: "releases.yaml#/paths/~1releases~1{remote}~1unpin"
  /releases/{remote}/previews:
    $ref: "releases.yaml#/paths/~1releases~1{remote}~1previews"
